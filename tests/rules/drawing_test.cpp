#include "rules/drawing.hpp"

#include <array>

#include "support/scripted.hpp"

using namespace baccarat;
using test::dealt;

TEST_CASE("a hand is worth the last digit of its sum") {
  CHECK(dealt("9 8 6 K").player.total() == 5);
  CHECK(dealt("4 8 6 K").player.total() == 0);
  CHECK(dealt("A 8 T K").player.total() == 1);
  CHECK(dealt("J 8 Q K").player.total() == 0);
}

TEST_CASE("every cell of the drawing chart") {
  // By Banker's total. The columns are Player's third card, 0 to 9, and then Player standing.
  constexpr std::array<std::string_view, 8> chart{"DDDDDDDDDDD", "DDDDDDDDDDD", "DDDDDDDDDDD", "DDDDDDDDSDD",
                                                  "SSDDDDDDSSD", "SSSSDDDDSSD", "SSSSSSDDSSS", "SSSSSSSSSSS"};
  for (int player = 0; player <= 7; ++player) {
    for (int banker = 0; banker <= 7; ++banker) {
      CAPTURE(player);
      CAPTURE(banker);
      const Decision first = player_decision(player, banker);
      CHECK(first.draws == (player <= 5));
      CHECK(first.reason == Reason::own_total);
      for (int third = 0; third <= 9; ++third) {
        const Decision second =
            banker_decision(player, banker, first.draws ? std::optional(third) : std::nullopt);
        CHECK(second.draws == (chart[banker][first.draws ? third : 10] == 'D'));
        CHECK(second.reason == (first.draws ? Reason::third_card : Reason::player_stood));
        CHECK(second.draws == second.draws_on.contains(second.looked_at));
      }
    }
  }
}

TEST_CASE("a natural on either side stops both hands") {
  for (int natural = 8; natural <= 9; ++natural) {
    for (int total = 0; total <= 9; ++total) {
      for (const Decision& decision :
           {player_decision(natural, total), player_decision(total, natural),
            banker_decision(natural, total, {}), banker_decision(total, natural, {})}) {
        CHECK_FALSE(decision.draws);
        CHECK(decision.reason == Reason::natural);
      }
    }
  }
}

TEST_CASE("a ten or court card drawn third is worth nothing to Banker's rule") {
  for (const std::string third : {"T", "J", "Q", "K"}) {
    const Round round = dealt("K 4 5 K " + third + " 9");
    CHECK(round.banker.size() == 2);
    CHECK(round.player.total() == 5);
    CHECK(winner_of(round) == Winner::player);
  }
}

TEST_CASE("Banker's rule reads the third card and not Player's total") {
  CHECK(dealt("2 6 K K 6 A").banker.size() == 3);
  CHECK(dealt("2 6 K K 4 A").banker.size() == 2);
}

TEST_CASE("a three-card 8 or 9 is no natural") {
  for (const std::string third : {"6", "7"}) {
    const Round round = dealt("J 3 2 7 " + third + " 5");
    CHECK_FALSE(round.player.is_natural());
    CHECK(round.banker.size() == 3);
  }
}

TEST_CASE("cards go Player, Banker, Player, Banker, and the fifth to Banker if Player stands") {
  const Round round = dealt("6S 2H KS 3H 4H 9C");
  CHECK(to_text(round.player.cards()) == "6S KS");
  CHECK(to_text(round.banker.cards()) == "2H 3H 4H");
  CHECK_FALSE(next_to_draw(round));
}

TEST_CASE("too few cards make no round") {
  for (const char* cards : {"", "9 8 K", "2 6 K K", "2 6 K K 6"})
    CHECK_FALSE(play_round(test::must(parse_cards(cards))));
}
