#include "support/scripted.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

std::string chips(const Table& table) { return to_text(table.view().seat(home_seat).chips); }
std::string on(const Table& table, Bet bet) { return to_text(table.view().seat(home_seat).bets[bet]); }

}  // namespace

TEST_CASE("cash is no bet, and is not taken from a hand") {
  Table table = table_after("shuffle seed=1");
  CHECK(refused(table, "bet banker 25") == "no-chips");
  CHECK(refused(table, "offer 100") == "cash-from-hand");
  CHECK(refused(table, "buy 0") == "bad-amount");
  CHECK(refused(table, "buy 10000000.01") == "bad-amount");
}

TEST_CASE("buying again changes neither the shoe nor the roads") {
  Table table = table_after("shuffle seed=1; buy 100; deal; finish");
  const ShoeView before = table.view().shoe;
  play(table, "buy 50");
  CHECK(table.view().shoe == before);
  CHECK(chips(table) == "150");
}

TEST_CASE("limits are per spot, not per chip") {
  Table table = table_after("table limits=5-100; shuffle seed=1; buy 1000; bet banker 100");
  CHECK(refused(table, "bet banker 25") == "over-maximum");
  CHECK(refused(table, "double") == "over-maximum");
  play(table, "bet player 100; bet tie 1");
  CHECK(refused(table, "deal") == "under-minimum");
  play(table, "bet tie 4; deal");
}

TEST_CASE("only chips in the rack and spots on the layout can be bet") {
  Table table = table_after("shuffle seed=1; buy 30; bet player 25");
  CHECK(refused(table, "bet tie 5.01") == "not-enough-chips");
  CHECK(refused(table, "double") == "not-enough-chips");
  CHECK(refused(table, "bet small 5") == "not-offered");
  CHECK(refused(table, "bet tie 0") == "bad-amount");
  CHECK(refused(table, "seat 2 buy 100") == "no-such-seat");
}

TEST_CASE("undo takes back each kind of change in turn") {
  Table table = table_after("shuffle seed=1; buy 1000; bet player 25; bet tie 5; double; remove tie; clear");
  for (const char* expected : {"50 0", "50 10", "25 5", "25 0", "0 0"}) {
    play(table, "undo");
    CHECK(on(table, Bet::player) + " " + on(table, Bet::tie) == expected);
  }
  CHECK(chips(table) == "1000");
  CHECK(refused(table, "undo") == "nothing-to-undo");
  CHECK(refused(table, "clear") == "no-bet");
}

TEST_CASE("repeat puts back the last bets, even after a round that was only watched") {
  Table table = table_after("shuffle seed=1; buy 1000");
  CHECK(refused(table, "repeat") == "nothing-to-repeat");
  play(table, "bet player 25; deal; finish; deal; finish; bet tie 5; repeat");
  CHECK(on(table, Bet::player) == "25");
  CHECK(on(table, Bet::tie) == "0");
}

TEST_CASE("a Banker bet comes back whole from a tie") {
  CHECK(chips(table_after("stack 7 7 K K; buy 100; bet banker 10; deal; finish")) == "100");
}

TEST_CASE("no bet changes after the call") {
  Table table = table_after("shuffle seed=1; buy 1000; bet player 25; deal");
  for (const char* command : {"bet player 5", "remove player", "undo", "clear", "double", "repeat"}) {
    CHECK(refused(table, command) == "no-more-bets");
  }
  for (const char* command : {"buy 5", "leave", "deal", "shuffle", "stack 9 9 9 9", "table decks=1"}) {
    CHECK(refused(table, command) == "round-in-progress");
  }
}

TEST_CASE("losing bets are taken before winners are paid") {
  Table table = table_after(
      "table big; stack 9 7 K K; seat 1 buy 50; seat 7 buy 50; seat 1 bet player 5; seat 7 bet banker 5; "
      "deal");
  std::string order;
  for (const Event& event : play(table, "finish")) {
    if (event.what == Happening::bet_settled) append_part(order, to_signed_text(event.settlement.net));
  }
  CHECK(order == "-5 +5");
}

TEST_CASE("the mini table takes commission from the payout") {
  const Table table = table_after("stack 7 9 K K 7 9 K K; buy 100; bet banker 100; deal; finish");
  CHECK(chips(table) == "195");
  CHECK_FALSE(table.view().seat(home_seat).owed);
}

TEST_CASE("the big table pays even money and marks the commission") {
  Table table = table_after("table big; stack 7 9 K K 7 7 K K; buy 100; bet banker 100; deal; finish");
  CHECK(chips(table) == "200");
  CHECK(to_text(table.view().seat(home_seat).owed) == "5");
  CHECK(refused(table, "bet player 196") == "chips-owed");

  SUBCASE("and collects it on leaving") {
    const auto events = play(table, "leave");
    CHECK(events.front().what == Happening::commission_collected);
    CHECK(to_text(events.back().amount) == "195");
  }
  SUBCASE("or when the shoe ends, or is changed, or the table is") {
    for (const char* commands : {"deal; finish", "shuffle seed=1", "table mini"}) {
      Table later = table;
      play(later, commands);
      CHECK(chips(later) == "195");
      CHECK_FALSE(later.view().seat(home_seat).owed);
    }
  }
}

TEST_CASE("new terms hand back the bets that were made on the old") {
  Table table = table_after("shuffle seed=1; buy 100; bet banker 25; table squeeze=on");
  CHECK(on(table, Bet::banker) == "25");
  play(table, "table rules=half-on-six");
  CHECK(chips(table) == "100");
  play(table, "table decks=6");
  CHECK(refused(table, "deal") == "needs-shoe");
}
