#include "tutor/worked_hand.hpp"

#include "fixtures.hpp"

namespace baccarat {
namespace {

std::vector<Step> steps_of(std::string_view cards, Rules rules = {}) {
  const auto steps = worked_hand(cards_of(cards), rules);
  REQUIRE(static_cast<bool>(steps));
  return *steps;
}

std::string error_of(std::string_view cards, Rules rules = {}) {
  return worked_hand(cards_of(cards), rules).error().message;
}

TEST_CASE("a six-card hand is worked in six steps") {
  const auto steps = steps_of("9H 8C 2S 7D 4D 2H");
  REQUIRE(steps.size() == 6);
  CHECK(steps[0].text == "Player has 9 + 2 = 11, worth 1.");
  CHECK(right_label(steps[2]) == "Draws");
  CHECK(steps[3].text == "Does Banker take a third card?");
  CHECK(steps[3].detail == "Banker has 5. Player’s third card is the 4.");
  CHECK(steps[3].scene.dealt == 5);
  CHECK(steps[3].solved.dealt == 6);
  CHECK(right_label(steps[4]) == "Banker");
  CHECK(steps[5].detail ==
        "A bet of 100 on Player loses. A bet of 100 on Banker wins 95 after commission. "
        "A bet of 100 on Tie loses.");
}

TEST_CASE("the hands that other programs get wrong are taught right") {
  CHECK(right_label(steps_of("K 4 5 K Q")[3]) == "Stands");
  CHECK(steps_of("K 4 5 K Q").back().text == "Player wins, 5 over 4.");
  CHECK(right_label(steps_of("2 6 K K 6 3")[3]) == "Draws");
  CHECK(right_label(steps_of("J 3 2 7 7 5")[3]) == "Draws");
}

TEST_CASE("a winning Banker bet that pushes is given its reason") {
  const auto steps = worked_hand(*parse_cards("9H 2C 7S 2D 3D"), {.set = RuleSet::push_on_seven});
  REQUIRE(steps);
  CHECK(steps->back().detail.find("three-card 7") != std::string::npos);
}

TEST_CASE("a natural skips Banker's turn, and spare cards are named") {
  const auto steps = steps_of("2H 9C 2S KD 4D 5H");
  REQUIRE(steps.size() == 5);
  CHECK(steps[2].choices[0].reply == "Banker has a natural 9. After a natural, nobody draws.");
  CHECK(steps.back().detail.ends_with("Not needed: 4D 5H."));
}

TEST_CASE("cards that deal no round are refused with the reason") {
  CHECK(error_of("9H 8C 2S").starts_with("A round takes four to six cards, not 3."));
  CHECK(error_of("9H 8C 2S 7D") ==
        "The cards run out. Player draws on 0 to 5. Player has 1 and draws. Add that card.");
  CHECK(error_of("9H 8C 2S 7D 4D").find("so Banker draws") != std::string::npos);
  CHECK(error_of("9H 9H KS KD", {.decks = 1}).find("9 of hearts") != std::string::npos);
}

TEST_CASE("a walk scores the first choice alone, and waits at an open question") {
  Walk walk(steps_of("9H 8C 2S 7D 4D 2H"));
  CHECK_FALSE(walk.back());
  CHECK(walk.next());
  CHECK(walk.next());
  CHECK_FALSE(walk.next());
  walk.choose(2);
  CHECK(walk.is_open());
  walk.choose(1);
  CHECK(walk.text() == "Not quite. Answer: Draws");
  CHECK(walk.scene().dealt == 5);
  walk.choose(0);
  CHECK(walk.text() == "Answer: Draws");
  CHECK(walk.next());
  walk.reveal();
  CHECK(walk.next());
  walk.choose(1);
  CHECK(walk.text() == "Right: Banker");
  CHECK(walk.answered() == 2);
  CHECK(walk.right() == 1);
}

}  // namespace
}  // namespace baccarat
