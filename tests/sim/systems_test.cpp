#include <doctest/doctest.h>

#include <string_view>

#include "plans.hpp"
#include "sim/bettor.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// The stakes on a run of results, with the bet's first letter where it is not the plan's. It stops on
// leaving.
std::string stakes(const std::string& options, std::string_view results) {
  const Plan plan = *parse_plan("bet=player unit=1 limits=1-500 " + options);
  Bettor bettor(plan, plan.systems.at(0));
  std::string text;
  for (const char result : results) {
    if (bettor.ending() != Ending::played_on) break;
    const Bet bet = versions_of(plan.bet)[bettor.side()];
    append_part(text, to_text(bettor.stake()) + (bet == plan.bet ? "" : std::string(1, name(bet)[0])));
    const Outcome outcome{{result == 'B' ? 1 : 7, result == 'P' ? 1 : 7}, {3, 2}};
    bettor.settle(payout(bet, outcome, plan.table.rules),
                  winner_of(outcome.total.player, outcome.total.banker));
  }
  return text;
}

TEST_CASE("each system stakes as its rule says, and a push changes nothing") {
  CHECK(stakes("system=flat", "BBPTP") == "1 1 1 1 1");
  CHECK(stakes("system=martingale", "BBTBPPB") == "1 2 4 4 8 1 1");
  CHECK(stakes("system=paroli", "PPTPPBB") == "1 2 4 4 1 2 1");
  CHECK(stakes("system=1-3-2-6", "PPPPPPBP") == "1 3 2 6 1 3 2 1");
  CHECK(stakes("system=fibonacci", "BBBBBPPPP") == "1 1 2 3 5 8 3 1 1");
  CHECK(stakes("system=dalembert", "PBBTPPPB") == "1 1 2 3 3 2 1 1");
  CHECK(stakes("system=labouchere", "BPBPPP") == "5 6 6 8 7 5");
  CHECK(stakes("system=labouchere", "BPPPP") == "5 6 6 3 5");
}

TEST_CASE("a progression of one's own climbs on wins, and starts again after a loss or its last step") {
  CHECK(stakes("system=1-3-2-4", "PPTPPPBP") == "1 3 2 2 4 1 3 1");
  CHECK(stakes("system=2-900", "PPB") == "2 500 2");
  CHECK(plan_of("system=all,1-3-2-6,01-3-2-6").systems.size() == system_names.size());
}

TEST_CASE("following and opposing wait for a winner, and look past ties") {
  CHECK(stakes("system=follow", "TBTPPB") == "0 0 1b 1b 1 1");
  CHECK(stakes("system=oppose", "TBTPPB") == "0 0 1 1 1b 1b");
  CHECK(stakes("system=follow bet=player-pair", "BPP") == "0 1b 1");
}

TEST_CASE("Oscar's Grind climbs on wins, but only far enough to end one unit ahead") {
  CHECK(stakes("system=oscar", "PBBBPBPTPPP") == "1 1 1 1 1 2 2 3 3 1 1");
  CHECK(stakes("system=oscar", "BBPPP") == "1 1 1 2 1");
  CHECK(stakes("system=oscar", "BPPP") == "1 1 1 1");
}

TEST_CASE("a pattern takes its sides in turn, under any system") {
  CHECK(stakes("system=flat pick=PBB", "BTBPPP") == "1 1b 1b 1b 1 1b");
  CHECK(stakes("system=martingale pick=BP", "PBBB") == "1b 2 4b 1");
}

TEST_CASE("triggers look past ties, the longest decides, and a round sat out moves no system") {
  CHECK(stakes("system=flat pick=BB>P", "BTBBTPB") == "0 0 0 1 1 1 0");
  CHECK(stakes("system=flat pick=B>B,BBB>P", "BBBBPP") == "0 1b 1b 1 1 0");
  CHECK(stakes("system=martingale pick=PB>B", "PBPPPBPBB") == "0 0 1b 0b 0b 0b 2b 0b 4b");
  CHECK(stakes("system=martingale pick=follow", "BPBB") == "0 1b 2 4b");
  CHECK(stakes("system=oppose pick=follow", "BP") == "0 1");
}

TEST_CASE("on a bet that takes no side, they go by whether it would have won") {
  CHECK(stakes("system=follow bet=tie", "BTTBP") == "0 0 1 1 0");
  CHECK(stakes("system=oppose bet=tie", "BTTBP") == "0 1 0 0 1");
}

TEST_CASE("a stake is cut to the table's limit and to the chips left") {
  CHECK(stakes("system=martingale limits=1-5", "BBBBBPB") == "1 2 4 5 5 5 1");
  CHECK(stakes("system=martingale bankroll=10", "BBBBBB") == "1 2 4 3");
  CHECK(stakes("system=flat unit=5 limits=5-500 bankroll=14", "BBBB") == "5 5");
}

TEST_CASE("a visit ends at its stop-win or stop-loss") {
  CHECK(stakes("system=flat stop-win=2", "PBPPPP") == "1 1 1 1");
  CHECK(stakes("system=martingale stop-loss=5", "BBBBBB") == "1 2 4");
}

TEST_CASE("no run of losses overflows a progression") {
  for (std::size_t system = 0; system < system_names.size(); ++system) {
    constexpr std::int64_t limit = max_table_amount.cents;
    const System named = named_system(static_cast<Method>(system));
    Progression progression(named, limit);
    for (int round = 0; round < 5000; ++round) {
      progression.after(round % 7 == 6 && round > 1000);
      REQUIRE(progression.units() >= 1);
      REQUIRE(progression.units() <= 2 * limit);
    }
  }
}

}  // namespace
}  // namespace baccarat
