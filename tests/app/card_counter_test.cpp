#include "app/odds/card_counter.hpp"

#include <doctest/doctest.h>

#include "app/odds/pick_builder.hpp"
#include "jobs/jobs.hpp"

namespace baccarat {
namespace {

struct ScreenlessCounter {
  ScreenlessCounter() {
    model.reset(3);
    while (model.can_change_rounds(-1)) model.change_rounds(-1);
  }

  const CountReport& run_to_end() {
    model.run(9);
    const Outgoing job = outbox.take().back();
    const JobResult result = run_job(JobKind::count, job.body, [](std::string_view) { return true; });
    model.take_report({result.ok ? ToApp::job_done : ToApp::job_failed, job.name, result.body});
    REQUIRE(model.has_current_results());
    return model.latest().value().report;
  }

  Outbox outbox;
  CardCounter model{outbox};
};

TEST_CASE_FIXTURE(ScreenlessCounter, "one's own count starts from the best, and is the one that runs") {
  const CountReport best = run_to_end();
  model.set_way(CountWay::own);
  model.toggle_best_trigger();
  CHECK(run_to_end().bets == best.bets);
  model.change_tag(1, -1);
  model.change_trigger(1);
  const CountReport own = run_to_end();
  CHECK(own.tags[1] == best.tags[1] - 1);
  CHECK(own.trigger.value().hundredths == best.trigger.value().hundredths + 100);
  model.set_way(CountWay::perfect);
  CHECK(run_to_end().perfect);
  run_to_end();
  model.save();
  CHECK(outbox.take().back().body.starts_with(R"({"bet":"three-card-seven","seed":"9",)"));
}

TEST_CASE_FIXTURE(ScreenlessCounter, "every press of the cut card's stepper moves it, within the shoe") {
  model.set_rules({.decks = 3});
  std::vector<int> cuts;
  for (const int direction : {1, -1}) {
    for (; model.can_move_cut(direction); cuts.push_back(model.plan().deal.table.cut_in_shoe()))
      model.move_cut(direction);
  }
  CHECK(cuts == std::vector{20, 26, 39, 52, 78, 52, 39, 26, 20, 14});
}

TEST_CASE("a pick is built and taken back a press at a time") {
  PickBuilder builder;
  builder.kind = PickKind::pattern;
  CHECK_FALSE(builder.pick());
  for (const Side side : {Side::player, Side::banker, Side::banker}) builder.add(side);
  builder.undo();
  builder.kind = PickKind::triggers;
  for (const Side backed : both_sides) {
    builder.add(Side::banker);
    builder.add(Side::banker);
    builder.back(backed);
  }
  builder.add(Side::player);
  CHECK(to_text(builder.pick()) == "BB>B");
  CHECK(builder.text().ends_with("After P… Choose the side to back, or this trigger is not used."));
  builder.undo();
  builder.undo();
  builder.back(Side::player);
  CHECK(to_text(builder.pick()) == "BB>P");
  builder.clear();
  builder.undo();
  CHECK_FALSE(builder.pick());
  builder.kind = PickKind::pattern;
  CHECK(to_text(builder.pick()) == "PB");
}

}  // namespace
}  // namespace baccarat
