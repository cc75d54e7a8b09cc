#include <set>

#include "fixtures.hpp"
#include "text/strings.hpp"
#include "tutor/chips_drill.hpp"
#include "tutor/drill_items.hpp"
#include "tutor/rack.hpp"

namespace baccarat {
namespace {

// What a supervisor expects, from nothing but the bets and the cards: "take 2 player", "pay 1 banker 47.50".
std::vector<std::string> due_on(const Scene& scene) {
  std::vector<std::string> takes;
  std::vector<std::string> pays;
  for (int seat = 1; seat <= layout_seats; ++seat) {
    for (const LaidBet& laid : scene.layout) {
      const Money net = settle(laid.bet, laid.stake, scene.round, scene.rules).net;
      if (laid.seat == seat && net < Money{}) takes.push_back("take " + value_of(laid));
      if (laid.seat == seat && net > Money{}) pays.push_back("pay " + value_of(laid) + " " + to_text(net));
    }
  }
  takes.insert(takes.end(), pays.begin(), pays.end());
  return takes;
}

std::vector<std::string> asked_in(const std::vector<Step>& steps) {
  std::vector<std::string> asked;
  std::string picked;
  for (const Step& step : steps) {
    check_question(step);
    const std::string& right = step.choices[step.answer].value;
    if (step.is_typed) {
      const std::string bet = value_of(step.scene.layout[step.scene.pointer.laid_bet.value_or(-1)]);
      if (picked == bet) asked.pop_back();
      asked.push_back(std::string("pay ").append(bet).append(" ").append(right));
    } else {
      asked.push_back("take " + (picked = right));
    }
  }
  return asked;
}

Scene banker_win_on(Money stake, const Rules& rules = {}) {
  Scene scene = opening_scene(round_of("9H 8C 2S 7D 4D 2H"), rules);
  scene.layout = {{1, Bet::banker, stake}};
  scene.pointer.laid_bet = 0;
  return scene;
}

TEST_CASE("every loser is taken and then every winner paid, each from seat 1 on, under any rules") {
  Random random(1, 0);
  for (const RuleSet set : {RuleSet::standard, RuleSet::half_on_six, RuleSet::push_on_seven}) {
    DrillTerms terms{{.set = set}};
    for (const Bet bet : {Bet::big, Bet::player_margin}) terms.offered[bet] = true;
    for (const int item : items_on_offer(DrillKind::chips, terms)) {
      const auto steps = make_exercise(DrillKind::chips, item, terms, random);
      const Scene& scene = steps.front().scene;
      CHECK((asked_in(steps) == due_on(scene)));
      CHECK(steps.back().is_typed);
      std::set<std::pair<int, Verdict>> fates;
      std::set<Bet> rows;
      for (const LaidBet& laid : scene.layout) {
        const Verdict fate = settle(laid.bet, laid.stake, scene.round, scene.rules).verdict;
        CHECK((fates.emplace(laid.seat, fate).second || fate == Verdict::push));
        rows.insert(laid.bet);
      }
      CHECK(scene.layout.size() == 7);
      CHECK(rows.size() == 3);
    }
  }
}

TEST_CASE("the rack has quarters, and other chips only where a payment needs them") {
  const auto ends = [](const Scene& scene) {
    const std::vector<Money> rack = rack_for(scene);
    return to_text(rack.front()) + " to " + to_text(rack.back());
  };
  CHECK(ends(banker_win_on(Money::whole(75))) == "1000 to 0.25");
  CHECK(ends(banker_win_on(Money::whole(6000))) == "5000 to 0.25");
  CHECK(ends(banker_win_on(Money::whole(77))) == "1000 to 0.05");
  CHECK(ends(banker_win_on(Money::whole(77), {.commission_basis_points = 400})) == "1000 to 0.01");
}

TEST_CASE("a wrong payment is explained in chips") {
  Random random(1, 0);
  const DrillTerms terms{.offered = {}, .stakes = StakeRange{75, 75}};
  Walk walk({make_exercise(DrillKind::chips, 0, terms, random).back()});
  walk.choose(walk.choice_for(Money::whole(75)));
  CHECK(walk.text() == "Not quite. Answer: 71.25");
  const std::string x = "\u00A0×\u00A0";
  CHECK(walk.detail().starts_with("You paid 75, which is 3.75 too much: 3" + x + "1, 3" + x +
                                  "0.25. The right payment is 2" + x + "25, 4" + x + "5, 1" + x + "1, 1" + x +
                                  "0.25."));
  CHECK(explain_wrong_payment({7119}, banker_win_on(Money::whole(75))) ==
        "You paid 71.19, which is 0.06 short: 1" + x + "0.05, 1" + x + "0.01.");
}

}  // namespace
}  // namespace baccarat
