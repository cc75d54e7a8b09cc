#include <map>
#include <set>

#include "fixtures.hpp"
#include "rules/pays.hpp"
#include "tutor/drill.hpp"

namespace baccarat {
namespace {

constexpr std::array rule_sets{RuleSet::standard, RuleSet::even_money, RuleSet::half_on_six,
                               RuleSet::push_on_seven};

DrillTerms with_every_bet(RuleSet set = RuleSet::standard) {
  DrillTerms terms{{.set = set}};
  terms.offered.values.fill(true);
  return terms;
}

Bet bet_in(const Step& step) {
  return *std::ranges::max_element(all_bets, {}, [&](Bet bet) { return step.scene.bets[bet]; });
}

Settlement due_in(const Step& step) {
  return settle(bet_in(step), step.scene.bets[bet_in(step)], step.scene.round, step.scene.rules);
}

std::vector<Step> every_item(DrillKind kind, const DrillTerms& terms, int times = 1) {
  Random random(1, 0);
  std::vector<Step> steps;
  for (const int item : items_on_offer(kind, terms)) {
    for (int time = 0; time < times; ++time) steps.push_back(make_exercise(kind, item, terms, random).back());
  }
  return steps;
}

std::set<Bet> bets_asked(DrillKind kind, const DrillTerms& terms) {
  std::set<Bet> bets;
  for (const Step& step : every_item(kind, terms)) bets.insert(bet_in(step));
  return bets;
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

TEST_CASE("a pair bet is dealt whoever wins, and is explained by the pair") {
  Random random(1, 0);
  std::set<Winner> winners;
  for (int trial = 0; trial < 60; ++trial) {
    const Step step = make_exercise(DrillKind::pay, 13, {}, random).at(0);
    REQUIRE(due_in(step).bet == Bet::player_pair);
    CHECK(due_in(step).verdict == Verdict::win);
    winners.insert(winner_of(step.scene.round));
    CHECK(step.choices[step.answer].reply.starts_with("Player’s first two cards, "));
    CHECK_FALSE(has(step.detail + step.choices[step.answer].reply, " over "));
  }
  CHECK(winners.size() == 3);
}

TEST_CASE("the drills ask about the table's side bets, at the house's own pays") {
  using enum Bet;
  CHECK((bets_asked(DrillKind::pay, {}) == std::set{player, banker, tie, player_pair, banker_pair}));
  CHECK(bets_asked(DrillKind::pay, with_every_bet()).size() == all_bets.size());
  DrillTerms one_deck = with_every_bet();
  one_deck.rules.decks = 1;
  CHECK_FALSE(bets_asked(DrillKind::typed, one_deck).contains(suited_pair));

  const DrillTerms house{*with_pays({}, "small-six=23"), {}};
  CHECK((bets_asked(DrillKind::typed, house) == std::set{player, banker, tie, small_six}));
  const Step step = every_item(DrillKind::typed, house).back();
  CHECK(step.choices[0].value == to_text(step.scene.bets[small_six] * 23));
  CHECK(step.detail.starts_with("Small 6 pays 23 to 1."));
}

TEST_CASE("a side bet's choices look alike whether it won or lost, and their values are plain") {
  for (const Step& step : every_item(DrillKind::pay, with_every_bet(), 3)) {
    check_question(step);
    for (const Choice& choice : step.choices) CHECK_FALSE(has(choice.value, ","));
    std::string plain = right_label(step);
    std::erase(plain, ',');
    CHECK(find_choice(step, plain) == step.answer);
    if (is_side_bet(bet_in(step))) CHECK(step.choices.size() == 4);
  }
}

TEST_CASE("what is typed is a win or a commission, on stakes that are large and round") {
  int large = 0;
  for (const RuleSet set : rule_sets) {
    for (const Step& step : every_item(DrillKind::typed, with_every_bet(set), 2)) {
      check_question(step);
      const Settlement due = due_in(step);
      const Money amount = step.skill == Skill::commission ? due.commission : due.net;
      CHECK(step.is_typed);
      CHECK(amount > Money{});
      CHECK(step.choices[step.answer].value == to_text(amount));
      large += due.stake > Money::whole(is_side_bet(due.bet) ? 500 : 5000) ? 1 : 0;
      CHECK(due.stake.cents % (due.stake > Money::whole(1500) ? 10'000 : 500) == 0);
    }
  }
  CHECK(large > 30);
}

TEST_CASE("a typed amount is right only to the cent, and a wrong one is quoted") {
  const DrillTerms terms{.stakes = StakeRange{1375, 1375}};
  Random random(1, 0);
  Walk walk(make_exercise(DrillKind::typed, 0, terms, random));
  Walk other = walk;
  walk.choose(walk.choice_for({130'625}));
  CHECK(walk.text() == "Right: 1,306.25");
  other.choose(other.choice_for({130'624}));
  CHECK(other.text() == "Not quite. Answer: 1,306.25");
  CHECK(other.detail().starts_with("You typed 1,306.24."));
}

// As a supervisor would check the round, from nothing but what is on show.
std::vector<std::string> mistakes_in(const Step& step) {
  const Round& round = step.scene.round;
  std::vector<std::string> found;
  for (const Side side : both_sides) {
    if (decide(side, round).draws != (round[side].size() == 3)) found.push_back(display(side));
  }
  const Winner winner = winner_of(round);
  if (!has(step.detail, winner == Winner::tie ? "calls a tie" : "“" + display(winner) + " wins”")) {
    found.emplace_back("Call");
  } else if (const std::string paid = "is paid " + display(due_in(step).net);
             !has(step.detail + " ", paid + ". ") && !has(step.detail, paid + ", ")) {
    found.emplace_back("Money");
  }
  return found.empty() ? std::vector<std::string>{"None"} : found;
}

TEST_CASE("the dealer makes exactly the mistake that is marked right, or none") {
  std::map<std::string, int> kinds;
  for (const RuleSet set : rule_sets) {
    for (const Step& step : every_item(DrillKind::mistake, with_every_bet(set), 8)) {
      CAPTURE(step.detail);
      check_question(step);
      CHECK((mistakes_in(step) == std::vector{step.choices[step.answer].value}));
      CHECK_FALSE(step.scene.settled);
      CHECK_FALSE(step.scene.pointer.hand.has_value());
      ++kinds[step.choices[step.answer].value];
    }
  }
  CHECK(kinds.size() == 5);
}

}  // namespace
}  // namespace baccarat
