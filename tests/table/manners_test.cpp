#include "support/scripted.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

// Both hands will draw.
Table big_table(std::string_view bets) {
  Table table =
      table_after("table big; stack 9H 8C 2S 7D 4D 2H; seat 2 buy 500; seat 4 buy 500; seat 6 buy 500");
  play(table, bets);
  play(table, "deal");
  return table;
}

}  // namespace

TEST_CASE("the largest bet on a hand gets its cards") {
  const Table table =
      big_table("seat 2 bet player 10; seat 6 bet player 20; bet banker 5; seat 2 bet tie 100");
  CHECK(table.view().hands.player.holder == 6);
  CHECK(table.view().hands.banker.holder == home_seat);
}

TEST_CASE("equal bets go to the lowest seat, and a hand that nobody backed to the dealer") {
  const Table table = big_table("seat 6 bet player 20; seat 2 bet player 20");
  CHECK(table.view().hands.player.holder == 2);
  CHECK(table.view().hands.banker.holder == dealer);
}

TEST_CASE("the mini table hands over cards only with the squeeze on") {
  CHECK(table_after("shuffle seed=1; buy 50; bet player 5; deal").view().hands.player.holder == dealer);
  CHECK(table_after("table squeeze=on; shuffle seed=1; buy 50; bet player 5; deal")
            .view()
            .hands.player.holder == home_seat);
}

TEST_CASE("the Player holder waits until both hands are dealt") {
  Table table = big_table("bet player 10");
  for (int cards = 0; cards < 4; ++cards) {
    for (const char* command : {"look", "turn", "look player 1", "turn player"})
      CHECK(refused(table, command) == "both-hands-first");
    play(table, "next");
  }
  CHECK(refused(table, "next") == "waiting-for-holder");
  CHECK(to_text(play(table, "look player 2").front().card) == "2S");
  CHECK(table.view().hands.player.shown().size() == 0);
}

TEST_CASE("the Banker holder waits until the whole Player hand is face up") {
  Table table = big_table("bet banker 10");
  for (int steps = 0; steps < 6; ++steps) {
    for (const char* command : {"look", "turn", "turn banker 1"})
      CHECK(refused(table, command) == "player-hand-first");
    play(table, "next");
  }
  CHECK(play(table, "turn").size() == 2);
}

TEST_CASE("nobody touches another's cards") {
  Table table = big_table("seat 2 bet player 10; bet banker 10");
  play(table, "next 4");
  for (const char* command : {"look player", "turn player", "pass player", "seat 6 turn"})
    CHECK(refused(table, command) == "not-your-hand");
}

TEST_CASE("a holder turns the third card too, or may leave the cards to the dealer") {
  Table table = big_table("bet player 10");
  play(table, "next 4; turn player 2");
  CHECK(refused(table, "turn player 2") == "nothing-to-turn");
  CHECK(refused(table, "turn player 3") == "nothing-to-turn");
  play(table, "turn; next 3");
  CHECK(refused(table, "next") == "waiting-for-holder");
  play(table, "pass; next 4");
  CHECK(table.view().finished_round == dealt("9H 8C 2S 7D 4D 2H"));
}

TEST_CASE("several steps are refused whole if the last cannot be made") {
  Table table = big_table("bet player 10");
  CHECK(refused(table, "next 5") == "waiting-for-holder");
}

TEST_CASE("the view is the same whatever the face-down cards are") {
  const std::string start = "buy 100; bet banker 10; deal; next 6";
  const Table natural = table_after("stack 9H 8C 2S KD 4D 2H;" + start);
  const Table six_cards = table_after("stack 9H 8C 2S 7D 5C 9S;" + start);
  CHECK(natural.view() == six_cards.view());
}

TEST_CASE("only four cards show until they are turned") {
  Table table = table_after("stack 9H 8C 2S 7D 4D 2H; deal");
  while (table.view().hands.banker.shown().size() < 2) {
    play(table, "next");
    CHECK(table.view().hands.player.size + table.view().hands.banker.size <= 4);
    CHECK(table.view().shoe.results.empty());
  }
}
