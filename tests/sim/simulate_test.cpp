#include "sim/simulate.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "plans.hpp"
#include "sim/at_table.hpp"
#include "sim/distribution.hpp"
#include "sim/simulation_job_json.hpp"
#include "sim/simulation_json.hpp"
#include "table/shuffle.hpp"
#include "table/table.hpp"

namespace baccarat {
namespace {

struct AtTable {
  Wins wins{};
  Money staked;
  Money net;
  std::vector<Money> cashed_in;
};

AtTable play(const Plan& plan) {
  Table table;
  table.apply({.verb = Verb::table, .options = to_text(settings_for(plan))});
  AtTable seen;
  play_at_table(plan, table.view(), [&](const Command& command) {
    const Response response = table.apply(command);
    REQUIRE_FALSE(response.refusal);
    for (const Event& event : response.events) {
      if (event.what == Happening::round_over)
        ++seen.wins[static_cast<std::size_t>(table.view().shoe.results.back().winner)];
      if (event.what == Happening::seat_left) seen.cashed_in.push_back(event.amount);
      seen.staked += event.settlement.stake;
      seen.net += event.settlement.net;
    }
  });
  return seen;
}

TEST_CASE("flat rounds are the table's, to the very last") {
  for (const char* text :
       {"seed=1 rounds=1", "seed=2 rounds=1234 bet=suited-pair", "seed=3 rounds=13000 decks=1 bet=tie"}) {
    const Plan plan = plan_of(text);
    const AtTable table = play(plan);
    const Report report = report_of(plan, 2);
    CHECK(report.wins == table.wins);
    CHECK(report.flat_loss.measured ==
          doctest::Approx(static_cast<double>(-table.net.cents) / static_cast<double>(table.staked.cents)));
  }
}

TEST_CASE("systems and bets of every kind win and lose what they do at the table") {
  for (std::size_t i = 0; i < 3 * all_bets.size(); ++i) {
    Plan plan = plan_of("rounds=500 visit-rounds=90 bankroll=300 unit=7.25 limits=5-120 stop-win=150");
    plan.seed = i;
    plan.bet = all_bets[i / 3];
    plan.systems = {named_system(static_cast<Method>(i * 4 % system_names.size()))};
    plan.table.rules = {static_cast<RuleSet>(i % 4), 1 + static_cast<int>(i % max_decks)};
    plan.stop_loss = Money::whole(i % 2 == 0 ? 0 : 200);
    CAPTURE(i);
    const AtTable table = play(plan);
    const Report report = report_of(plan);
    const SystemReport& fast = report.systems.at(0);
    const auto visits_with = [&](auto test) { return std::ranges::count_if(table.cashed_in, test); };
    CHECK(report.wins == table.wins);
    CHECK(report.visits == std::ssize(table.cashed_in));
    CHECK(fast.staked == table.staked);
    CHECK(fast.net == table.net);
    CHECK(fast.worst == std::ranges::min(table.cashed_in) - plan.bankroll);
    CHECK(fast.best == std::ranges::max(table.cashed_in) - plan.bankroll);
    CHECK(fast.broke == visits_with([&](Money chips) { return chips < plan.table.minimum; }));
    CHECK(fast.ahead == visits_with([&](Money chips) { return chips > plan.bankroll; }));
    CHECK(fast.stop_wins == visits_with([&](Money chips) { return chips >= plan.bankroll + plan.stop_win; }));
  }
}

TEST_CASE("bands and spread describe the visits that the table saw") {
  const Plan plan = plan_of("seed=5 system=paroli bet=player rounds=4000 visit-rounds=20");
  std::vector<Money> chips = play(plan).cashed_in;
  std::ranges::sort(chips);
  const Report report = report_of(plan);
  const SystemReport& fast = report.systems.at(0);
  CHECK(fast.bands.front().bankroll.front() == plan.bankroll);
  CHECK(fast.bands.back().round == 20);
  CHECK(fast.bands.back().mean == plan.bankroll + Money{fast.net.cents / report.visits});
  for (std::size_t i = 0; i < band_percentiles.size(); ++i) {
    CHECK(fast.bands.back().bankroll[i] == chips[chips.size() * band_percentiles[i] / 100 - 1]);
  }
  std::int64_t so_far = 0;
  for (std::size_t bin = 0; bin + 1 < fast.spread.size(); ++bin) {
    so_far += fast.spread[bin];
    CHECK(so_far ==
          std::ranges::upper_bound(chips, plan.bankroll + report.bin_edge(bin + 1)) - chips.begin());
  }
  CHECK(so_far + fast.spread.back() == report.visits);
}

TEST_CASE("results do not depend on the number of threads") {
  for (const char* text :
       {"seed=7 rounds=400000", "seed=7 rounds=60011 visit-rounds=25 system=all bet=banker-pair"}) {
    const Plan plan = plan_of(text);
    const Report one = report_of(plan);
    CHECK(std::accumulate(one.wins.begin(), one.wins.end(), std::int64_t{0}) == plan.rounds);
    for (const int threads : {2, 3, 8}) CHECK(report_of(plan, threads) == one);
  }
}

TEST_CASE("a system does the same alone as beside others") {
  const SystemReport alone = report_of(plan_of("seed=8 rounds=9000 system=fibonacci")).systems.at(0);
  const SystemReport beside = report_of(plan_of("seed=8 rounds=9000 system=flat,fibonacci")).systems.at(1);
  CHECK(alone.bands == beside.bands);
  CHECK(alone.loss == beside.loss);
}

TEST_CASE("following the winner is measured against the edges of both sides") {
  const double exact = report_of(plan_of("system=follow rounds=9000")).systems.at(0).loss.exact;
  CHECK(exact > 0.0110);
  CHECK(exact < 0.0119);
}

TEST_CASE("progress rises, and can cancel") {
  for (const char* text : {"rounds=1000000000000", "system=flat rounds=1000000000"}) {
    std::vector<std::int64_t> heard;
    CHECK_FALSE(simulate(plan_of(text), 2, [&heard](std::int64_t rounds) {
      heard.push_back(rounds);
      return heard.size() < 2;
    }));
    REQUIRE(heard.size() == 2);
    CHECK(heard[0] < heard[1]);
  }
}

TEST_CASE("a distribution's size and error are bounded") {
  Distribution distribution(8);
  std::vector<std::int64_t> all;
  Random random(1, 1);
  for (int i = 0; i < 50'000; ++i) distribution.add({all.emplace_back(random.below(2'000'000) - 500'000)});
  std::ranges::sort(all);
  CHECK(distribution.bins().size() < 4000);
  for (const int thousandths : {50, 250, 500, 950}) {
    const std::int64_t exact = all[all.size() * thousandths / 1000 - 1];
    CHECK(std::abs(quantile(distribution.bins(), thousandths).cents - exact) <= std::abs(exact) / 128);
  }
}

TEST_CASE("plans and reports survive the trip to the worker and back") {
  const Plan plan = plan_of(
      "rules=half-on-six seed=18446744073709551615 rounds=700 visit-rounds=7 system=oppose,1-3-2-4 "
      "stop-loss=2.5");
  JsonWriter request;
  write_plan(request, plan);
  CHECK(*read_plan(JsonValue::parse(request.take()).value_or(JsonValue{})) == plan);

  ThreadPool pool(1, {});
  const std::array recorded{RecordedVisit{{-250}, {900}, 3, Ending::stop_loss},
                            RecordedVisit{{1700}, {4000}, 7}};
  const Report report = simulate(plan, pool, recorded).value_or(Report{});
  const std::string json =
      JsonWriter().begin_object().field(export_names.front(), to_json(plan, report)).end_object().take();
  Report read = read_answer(json, plan).value_or(SimulationAnswer{}).report;
  for (std::size_t i = 0; i < read.systems.size(); ++i) {
    const LossPerUnit& sent = report.systems[i].loss;
    const LossPerUnit loss = std::exchange(read.systems[i].loss, sent);
    CHECK(loss.measured == doctest::Approx(sent.measured).epsilon(1e-12));
    CHECK(loss.margin == doctest::Approx(sent.margin).epsilon(1e-12));
    CHECK(loss.exact == doctest::Approx(sent.exact).epsilon(1e-12));
    CHECK(loss.no_interval == sent.no_interval);
  }
  CHECK(read == report);
  CHECK_FALSE(read_answer(json.substr(0, json.size() / 2), plan));
}

TEST_CASE("a worker's exception reaches the caller") {
  ThreadPool pool(3, {});
  const auto fail = [](int /*worker*/, std::int64_t /*block*/) { throw std::bad_alloc(); };
  CHECK_THROWS_AS(pool.run(10, fail), std::bad_alloc);
}

TEST_CASE("a plan that cannot be run says why") {
  const auto error = [](std::string_view text) { return parse_plan(text).error().message; };
  CHECK(error("system=kelly").starts_with("\"kelly\" is not a betting system"));
  for (const char* own : {"system=1,3,2,4", "system=1-0-2", "system=1--2", "system=1-2-", "system=1-2.5"})
    CHECK(error(own).find("is not a progression") != std::string::npos);
  for (const char* large :
       {"bankroll=10000001", "bankroll=9000000000000", "bankroll=900000000000000000000000"})
    CHECK(error(large).ends_with("the largest amount, 10,000,000."));
  CHECK(error("rounds=0").starts_with("\"0\" is not a whole number from 1"));
  CHECK(error("unit=1").starts_with("A base stake of 1 is outside"));
  CHECK(error("system=flat bankroll=9").starts_with("A bankroll of 9 does not cover"));
  CHECK(error("system=flat rounds=20000000 visit-rounds=1").starts_with("That makes 20,000,000 visits"));
  CHECK(error("system=flat rounds=1000000000 limits=5-10000000").starts_with("With stakes of up to"));
}

}  // namespace
}  // namespace baccarat
