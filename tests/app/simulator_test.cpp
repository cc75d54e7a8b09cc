#include "app/odds/simulator.hpp"

#include <doctest/doctest.h>

#include "jobs/jobs.hpp"
#include "sim/simulate.hpp"
#include "table/shuffle.hpp"

namespace baccarat {
namespace {

struct Screenless {
  Screenless() {
    model.reset(3);
    while (model.can_turn(Dial::visits, -1)) model.turn(Dial::visits, -1);
  }

  // Does what a platform does with the job that was posted.
  void run_to_end() {
    model.run();
    const Outgoing job = outbox.take().back();
    const JobResult result = run_job(JobKind::simulation, job.body, [&](std::string_view report) {
      model.take_report({ToApp::job_progress, job.name, std::string(report)});
      percents.push_back(model.job.progress().value_or(-1));
      return true;
    });
    model.take_report({result.ok ? ToApp::job_done : ToApp::job_failed, job.name, result.body});
  }

  Outbox outbox;
  Simulator model{outbox};
  std::vector<int> percents;
};

TEST_CASE_FIXTURE(Screenless, "a run shows progress, then the simulator's own report, which can be saved") {
  run_to_end();
  CHECK(std::ranges::is_sorted(percents));
  CHECK(percents.back() == 100);
  CHECK_FALSE(model.job.progress());
  const Report shown = model.latest().value_or(Simulator::Run{}).report;
  CHECK(shown.systems.at(1).bands == simulate(model.plan()).value_or(Report{}).systems.at(1).bands);
  CHECK(outbox.take().back().body.starts_with("The simulation has finished. Flat: mean result"));
  const std::array starts{R"({"rounds":20000,)", "system,bet,", "system,round,", "system,above,"};
  for (std::size_t i = 0; i < export_names.size(); ++i) {
    model.save(i);
    CHECK(outbox.take().back().body.starts_with(starts.at(i)));
  }
}

TEST_CASE_FIXTURE(Screenless,
                  "a run that is cancelled, fails or is garbled says so, and keeps the results before") {
  run_to_end();
  model.run(99);
  model.job.cancel();
  CHECK(model.has_current_results());
  CHECK(outbox.take().at(2).topic == ToHost::job_cancel);
  model.take_report({ToApp::job_progress, JobKind::simulation, R"({"percent":50})"});
  CHECK_FALSE(model.job.progress());
  CHECK(model.job.trouble() == "The simulation was cancelled.");
  model.run();
  model.take_report({ToApp::job_failed, JobKind::simulation, "No memory."});
  CHECK(model.job.trouble() == "The simulation stopped. No memory.");
  model.run();
  model.take_report({ToApp::job_done, JobKind::simulation, "{}"});
  CHECK(model.job.trouble().find("could not be read") != std::string::npos);
  CHECK(model.latest());
}

TEST_CASE_FIXTURE(Screenless, "a progression of one's own is compared, and once only if it has a name") {
  model.systems.toggle(SystemChoice::own);
  run_to_end();
  CHECK(name(model.latest().value_or(Simulator::Run{}).report.systems.at(3).system) == "1-3-2-4");
  model.systems.change_step(3, 2);
  CHECK_FALSE(model.has_current_results());
  model.systems.toggle(Method::ladder);
  CHECK(model.plan().systems.size() == 4);
}

TEST_CASE_FIXTURE(Screenless, "no turning of dials makes a plan that cannot be run") {
  Random random(1, 2);
  for (int step = 0; step < 1500; ++step) {
    const auto dial = static_cast<Dial>(random.below(dial_names.size()));
    const int direction = random.below(2) * 2 - 1;
    for (int turns = random.below(20); turns > 0; --turns) model.turn(dial, direction);
    model.systems.toggle(static_cast<Method>(random.below(system_names.size())));
    if (random.below(3) == 0) model.systems.toggle(SystemChoice::own);
    model.systems.change_length(direction);
    model.systems.change_step(random.below(2), random.below(3) - 1);
    JsonWriter json;
    write_plan(json, model.plan());
    const auto parsed = read_plan(JsonValue::parse(json.take()).value_or(JsonValue{}));
    REQUIRE_MESSAGE(parsed, parsed.error().message);
    REQUIRE_FALSE(parsed->systems.empty());
  }
}

}  // namespace
}  // namespace baccarat
