// sim/simulation_job_json.hpp says what a simulation takes and gives. A count takes {"count": its plan}, and
// gives its public JSON.
#include "jobs/shared_job.hpp"

#include <utility>

#include "jobs/file_job.hpp"
#include "jobs/recorded_shoes.hpp"
#include "sim/count/count_work.hpp"
#include "sim/recorded_play.hpp"
#include "sim/report_csv.hpp"
#include "sim/simulation_job_json.hpp"
#include "sim/simulation_json.hpp"
#include "sim/visits.hpp"

namespace baccarat {
namespace {

std::string simulation_output(const Plan& plan, const Report& report, std::span<const std::string> notes) {
  JsonWriter json;
  json.begin_object().field(export_names.front(), to_json(plan, report) + '\n');
  for (std::size_t sheet = 0; sheet < sheet_names.size(); ++sheet)
    json.field(export_names[1 + sheet], to_csv(plan, report, static_cast<Sheet>(sheet)));
  json.key("notes").begin_array();
  for (const std::string& note : notes) json.value(printable(note));
  return json.end_array().end_object().take();
}

SharedJob visits_job(const Plan& plan, int threads, std::span<const RecordedVisit> recorded,
                     const std::vector<std::string>& notes = {}) {
  const auto work = std::make_shared<VisitWork>(plan, threads, recorded);
  JsonWriter json;
  write_plan(json.begin_object().key("plan"), plan);
  json.key("recorded_cents").begin_array();
  for (const RecordedVisit& visit : recorded) json.value(visit.net.cents);
  return {work, plan.rounds, json.end_array().end_object().take(),
          [=] { return simulation_output(plan, work->report(), notes); }};
}

SharedJob count_job(const CountPlan& plan) {
  const auto work = std::make_shared<CountWork>(plan);
  JsonWriter json;
  write_count_plan(json.begin_object().key("count"), work->settled_plan());
  return {work, plan.deal.rounds, json.end_object().take(),
          [=] { return to_json(plan, work->report()) + '\n'; }};
}

Parsed<SharedJob> trial_job(FileJob job, int threads) {
  const auto plan = read_plan(job.request()["plan"]);
  if (!plan) return plan.error();
  const auto options = job.options();
  if (!options) return options.error();
  const RecordedShoes shoes = play_on_file(job.bytes(), *options, *plan);
  if (shoes.reading.failure) return Error{*shoes.reading.failure};
  if (shoes.error) return *shoes.error;
  return visits_job(to_compare_with(*plan, shoes.rounds), threads, shoes.visits, shoes.notes);
}

}  // namespace

Parsed<SharedJob> open_shared_job(JobKind kind, std::string_view input, const JobProgress& progress,
                                  const JobFiles& files, int threads) {
  return kind == JobKind::trial ? trial_job({input, progress, files}, threads)
                                : open_dealing_job(input, threads);
}

Parsed<SharedJob> open_dealing_job(std::string_view input, int threads) {
  const JsonValue json = JsonValue::parse(input).value_or(JsonValue{});
  if (!json["count"].is_null()) {
    const auto plan = read_count_plan(json["count"]);
    if (!plan) return plan.error();
    return count_job(*plan);
  }
  const auto plan = read_plan(json["plan"]);
  if (!plan) return plan.error();
  std::vector<RecordedVisit> recorded;
  for (const JsonValue& cents : json["recorded_cents"].items())
    recorded.push_back({.net = {cents.integer()}});
  return visits_job(*plan, threads, recorded);
}

JobResult run_on_pool(const SharedJob& job, const JobProgress& progress, int threads) {
  std::int64_t reported = -1;
  ThreadPool pool(threads, [&](std::int64_t rounds) {
    const std::int64_t percent = std::min(rounds, job.rounds) * 100 / job.rounds;
    if (percent == std::exchange(reported, percent)) return true;
    return progress(JsonWriter().begin_object().field("percent", percent).end_object().take());
  });
  if (!pool.run(*job.work)) return {false, tr("sim.cancelled")};
  return {true, job.output()};
}

}  // namespace baccarat
