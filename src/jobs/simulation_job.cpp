// sim/simulation_job_json.hpp says what these jobs take and give.
#include <utility>

#include "jobs/file_job.hpp"
#include "jobs/jobs.hpp"
#include "jobs/recorded_shoes.hpp"
#include "sim/recorded_play.hpp"
#include "sim/report_csv.hpp"
#include "sim/simulate.hpp"
#include "sim/simulation_job_json.hpp"
#include "sim/simulation_json.hpp"

namespace baccarat {
namespace {

JobResult run_plan(const Plan& plan, const JobProgress& progress,
                   std::span<const RecordedVisit> recorded = {}, std::span<const std::string> notes = {}) {
  std::int64_t reported = -1;
  ThreadPool pool(1, [&](std::int64_t rounds) {
    const std::int64_t percent = rounds * 100 / plan.rounds;
    if (percent == std::exchange(reported, percent)) return true;
    return progress(JsonWriter().begin_object().field("percent", percent).end_object().take());
  });
  const auto report = simulate(plan, pool, recorded);
  if (!report) return {false, tr("sim.cancelled")};
  JsonWriter json;
  json.begin_object().field(export_names.front(), to_json(plan, *report) + '\n');
  for (std::size_t sheet = 0; sheet < sheet_names.size(); ++sheet)
    json.field(export_names[1 + sheet], to_csv(plan, *report, static_cast<Sheet>(sheet)));
  json.key("notes").begin_array();
  for (const std::string& note : notes) json.value(printable(note));
  return {true, json.end_array().end_object().take()};
}

}  // namespace

JobResult run_simulation_job(std::string_view input, const JobProgress& progress) {
  const auto plan = read_plan(JsonValue::parse(input).value_or(JsonValue{})["plan"]);
  return plan ? run_plan(*plan, progress) : JobResult{false, plan.error().message};
}

JobResult run_trial_job(FileJob job, const JobProgress& progress) {
  const auto plan = read_plan(job.request()["plan"]);
  if (!plan) return {false, plan.error().message};
  const auto options = job.options();
  if (!options) return {false, options.error().message};
  const RecordedShoes shoes = play_on_file(job.bytes(), *options, *plan);
  if (shoes.reading.failure) return {false, *shoes.reading.failure};
  if (shoes.error) return {false, shoes.error->message};
  return run_plan(to_compare_with(*plan, shoes.rounds), progress, shoes.visits, shoes.notes);
}

}  // namespace baccarat
