#include "sim/recorded_play.hpp"

#include "plans.hpp"
#include "sim/at_table.hpp"
#include "table/table.hpp"

namespace baccarat {
namespace {

// Rounds between commas, each as a record notes it.
Parsed<std::vector<RecordedVisit>> visits_on(const std::string& options, std::string_view rounds) {
  const Plan plan = plan_of(options);
  RecordedPlay play(plan);
  for (const std::string_view round : split(rounds, ',')) play.add(*parse_noted_round(split_words(round)));
  return play.visits();
}

constexpr std::string_view winners =
    "winner player, winner player, winner banker, winner tie, , winner player, winner banker";

TEST_CASE("Martingale from 10 on Banker over P P B T P B nets 17") {
  CHECK(visits_on("system=martingale", winners)->at(0) ==
        RecordedVisit{Money::whole(17), Money::whole(110), 6});
  CHECK(visits_on("system=martingale bankroll=30", winners)->at(0) ==
        RecordedVisit{Money::whole(-30), Money::whole(30), 2, Ending::broke});
}

TEST_CASE("a bet is settled only where the round says enough") {
  CHECK(visits_on("system=flat rules=half-on-six", winners)
            .error()
            .message.starts_with("Round 3 does not say"));
  CHECK(visits_on("system=flat rules=half-on-six", "player = 2 banker = 6")->at(0).net == Money::whole(5));
  CHECK_FALSE(visits_on("system=flat bet=banker-six", "player = 2 banker = 6"));
  CHECK(visits_on("system=flat bet=banker-six", "player = 2 banker = 7")->at(0).net == Money::whole(-10));
  CHECK_FALSE(visits_on("system=flat bet=player-pair", "player 0 K 5 banker 9 K"));
  CHECK_FALSE(visits_on("system=flat bet=suited-pair", "player 4 4 banker 9 K"));
  CHECK(visits_on("system=flat bet=player-pair", "winner tie pair player")->at(0).net == Money::whole(110));
  CHECK_FALSE(visits_on("system=flat", ""));
}

TEST_CASE("on the rounds of a simulated visit, every bet and system ends as that visit did") {
  for (const Bet bet : all_bets) {
    Plan plan = plan_of("seed=3 rounds=100 visit-rounds=100 system=all,1-3-2-4 bankroll=400");
    plan.bet = bet;
    RecordedPlay play(plan);
    Table table;
    table.apply({.verb = Verb::table, .options = to_text(settings_for(plan))});
    play_at_table(plan, table.view(), [&](const Command& command) {
      table.apply(command);
      if (command.verb == Verb::finish) play.add({table.view().finished_round.value_or(Round{})});
    });
    ThreadPool pool(1, {});
    const Report report = simulate(plan, pool, *play.visits()).value_or(Report{});
    for (const SystemReport& system : report.systems) {
      const RecordedVisit visit = system.recorded.value_or(RecordedVisit{});
      CHECK(visit.net == system.net);
      CHECK(visit.staked == system.staked);
      CHECK(visit.better + visit.worse == 0);
    }
  }
}

TEST_CASE("a recorded result is placed among the shuffled visits") {
  ThreadPool pool(2, {});
  const std::array even{RecordedVisit{}};
  const Report report =
      simulate(plan_of("system=flat rounds=500 visit-rounds=1"), pool, even).value_or(Report{});
  const RecordedVisit visit = report.systems.at(0).recorded.value_or(RecordedVisit{});
  CHECK(visit.better == report.wins[static_cast<std::size_t>(Winner::banker)]);
  CHECK(visit.worse == report.wins[static_cast<std::size_t>(Winner::player)]);
}

}  // namespace
}  // namespace baccarat
