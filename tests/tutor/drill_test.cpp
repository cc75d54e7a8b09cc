#include "tutor/drill.hpp"

#include <set>

#include "fixtures.hpp"
#include "tutor/pay_items.hpp"

namespace baccarat {
namespace {

std::vector<int> items_asked(Drill& drill, int count) {
  std::vector<int> items;
  for (int i = 0; i < count; ++i) {
    drill.next_exercise();
    items.push_back(drill.item());
  }
  return items;
}

TEST_CASE("every drill asks each item once before any twice, with a reply to each choice") {
  for (std::size_t index = 0; index < drill_names.size(); ++index) {
    const auto kind = static_cast<DrillKind>(index);
    Drill drill(kind, {}, 1, {});
    std::set<int> items;
    std::set<int> cells;
    const std::size_t on_offer = items_on_offer(kind, {}).size();
    for (std::size_t i = 0; i < on_offer; ++i) {
      for (const Step& step : drill.next_exercise()) {
        check_question(step);
        if (step.cell) cells.insert(cell_number(*step.cell));
      }
      items.insert(drill.item());
    }
    CHECK(items.size() == on_offer);
    CHECK(on_offer == std::array{20, 100, 100, 17, 100, 10, 17, 10}[index]);
    CHECK(cells.size() == std::array{0, 88, 0, 0, 88, 0, 8, 0}[index]);
  }
}

TEST_CASE("the draw drill's answers are the published chart") {
  // Player's third card 0 to 9, then none.
  const std::string chart =
      "DDDDDDDDDDD DDDDDDDDDDD DDDDDDDDDDD DDDDDDDDSDD SSDDDDDDSSD SSSSDDDDSSD SSSSSSDDSSS SSSSSSSSSSS";
  Random random(2, 0);
  for (int cell = 0; cell < chart_cells; ++cell) {
    const Step step = make_exercise(DrillKind::draw, cell, {}, random).at(0);
    CHECK(right_label(step)[0] == chart[cell + cell / chart_columns]);
    CHECK(step.scene.hands().banker.size == 2);
    CHECK_FALSE(step.scene.lit_cell.has_value());
  }
  std::string player;
  for (int item = chart_cells; item < item_count(DrillKind::draw); ++item) {
    player += right_label(make_exercise(DrillKind::draw, item, {}, random).at(0))[0];
  }
  CHECK(player == "DDDDDDSSSSSS");
}

TEST_CASE("totals and winners are hidden until they are answered") {
  Random random(3, 0);
  const Step total = make_exercise(DrillKind::total, 17, {}, random).at(0);
  CHECK(right_label(total) == "7");
  CHECK(total.choices.size() == 10);
  const Step winner = make_exercise(DrillKind::winner, 64, {}, random).at(0);
  CHECK(right_label(winner) == "Player");
  for (const Side side : both_sides) {
    CHECK(describe_hand(total.scene, side).find("Total") == std::string::npos);
    CHECK(describe_hand(winner.scene, side).find("Total") == std::string::npos);
  }
  CHECK(describe_hand(winner.solved, Side::banker).ends_with("Total 4."));
}

TEST_CASE("the pay drill follows the rules in force") {
  Random random(4, 0);
  const auto step_for = [&](int item, RuleSet set) {
    return make_exercise(DrillKind::pay, item, {{.set = set}}, random).at(0);
  };
  std::set<int> places;
  for (int trial = 0; trial < 30; ++trial) {
    const Step paid = step_for(0, RuleSet::standard);
    CHECK(right_label(paid) == "Wins " + display(Money{paid.scene.bets[Bet::banker].cents * 19 / 20}));
    const Step owed = step_for(1, RuleSet::standard);
    CHECK(right_label(owed) == display(Money{owed.scene.bets[Bet::banker].cents / 20}));
    places.insert(owed.answer);
  }
  CHECK(places.size() == 4);
  const Step six = step_for(3, RuleSet::half_on_six);
  CHECK(right_label(six) == "Wins " + display(Money{six.scene.bets[Bet::banker].cents / 2}));
  CHECK(right_label(step_for(4, RuleSet::push_on_seven)) == "Push");
  for (const RuleSet set : {RuleSet::even_money, RuleSet::half_on_six, RuleSet::push_on_seven}) {
    for (int item = 0; item < item_count(DrillKind::pay); ++item) {
      if (pay_item_at(item, {})) check_question(step_for(item, set));
    }
  }
}

TEST_CASE("the dealer's right answers deal the round that the rules deal") {
  Drill drill(DrillKind::whole_round, {}, 5, {});
  for (int i = 0; i < item_count(DrillKind::draw); ++i) {
    const auto steps = drill.next_exercise();
    const Round& round = steps[0].scene.round;
    std::string expected = round.player.size() == 3 ? "Player " : "";
    expected += round.banker.size() == 3 ? "Banker " : "Nobody ";
    std::string answers;
    for (const Step& step : std::span(steps).first(steps.size() - 1)) answers += right_label(step) + " ";
    CHECK(answers == expected + display(winner_of(round)) + " ");
  }
}

TEST_CASE("a missed item comes back after two others, until it is right") {
  Drill drill(DrillKind::draw, {}, 6, {});
  const int missed = items_asked(drill, 1)[0];
  for (int miss = 0; miss < 2; ++miss) {
    drill.bring_back(drill.item());
    drill.bring_back(drill.item());
    CHECK(items_asked(drill, 3)[2] == missed);
    CHECK(drill.is_review());
  }
  CHECK(std::ranges::count(items_asked(drill, 90), missed) == 0);
}

TEST_CASE("someone who misses everything still meets every item") {
  Drill drill(DrillKind::total, {}, 7, {});
  std::set<int> items;
  for (int i = 0; i < 2 * item_count(DrillKind::total); ++i) {
    items.insert(items_asked(drill, 1)[0]);
    drill.bring_back(drill.item());
  }
  CHECK(items.size() == item_count(DrillKind::total));
}

TEST_CASE("saved progress brings the weak first, and then the unseen") {
  std::vector<Tally> known(item_count(DrillKind::draw), {1, 0, false});
  known[40].weak = true;
  known[7] = {};
  Drill drill(DrillKind::draw, {}, 8, known);
  CHECK(items_asked(drill, 2) == std::vector{40, 7});
}

TEST_CASE("a shared drill asks the same new questions whatever is missed") {
  for (std::size_t index = 0; index < drill_names.size(); ++index) {
    Drill sure = Drill::shared(static_cast<DrillKind>(index), {}, 9);
    Drill unsure = sure;
    int extras = 0;
    for (int asked = 0; asked < 30;) {
      const auto steps = unsure.next_exercise();
      unsure.bring_back(steps.back().item);
      if (unsure.is_extra()) {
        ++extras;
        continue;
      }
      CHECK((steps == sure.next_exercise()));
      ++asked;
    }
    CHECK(extras > 10);
  }
}

TEST_CASE("a seed fixes the questions") {
  const auto first = [](std::uint64_t seed) {
    return Drill(DrillKind::winner, {}, seed, {}).next_exercise();
  };
  CHECK((first(42) == first(42)));
  CHECK((first(42) != first(43)));
}

}  // namespace
}  // namespace baccarat
