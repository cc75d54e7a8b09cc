// The ways in which people and casinos write down their money.

#include <doctest/doctest.h>

#include <string>

#include "audit/summary_words.hpp"
#include "import/limits.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

// Each file has four rounds. The third is a Banker win that paid 90 for 100.
TEST_CASE("one short payment is found, however the money is written") {
  for (const char* file : {
           "Round "
           "ID,Type,Bet,Result,Amount\nR1,Bet,Banker,,-100\nR1,Win,Banker,Banker,195\nR2,Bet,Player,,-50\n"
           "R2,Loss,Player,Banker,0\nR3,Bet,Banker,,-100\nR3,Win,Banker,Banker,190\nR4,Bet,Player,,-50\n"
           "R4,Push,Player,Tie,50\n",
           "Round,Type,Bet,Result,Amount\n4,Payout,P,T,50\n4,Wager,P,T,50\n3,Payout,B,B,190\n3,Wager,B,B,"
           "100\n"
           "2,Payout,P,B,0\n2,Wager,P,B,50\n1,Payout,B,B,195\n1,Wager,B,B,100\n",
           "Round,Type,Selection,Result,Amount\n1,Bet,B,B,-100\n1,Win,B,B,195\n2,Bet,P,B,-50\n2,Loss,P,B,0\n"
           "3,Bet,B,B,-100\n3,Win,B,B,190\n4,Bet,P,T,-50\n4,Refund,P,T,50\n",
           "Result,Bet,Profit\nB,B100,+95\nB,P50,-50\nB,B100,+90\nT,P50,0\n",
           "Result,Bet,Stake,Net\nBanker (P:2 B:9),B,100,95\nP: K 5 B: 9 K,P,50,-50\n庄7 闲3,B,100,90\nTie "
           "(P:6 B:6),P,50,0\n",
           "Winner,Bet,Stake,Should pay,Dealer "
           "paid\nB,B,100,95,95\nB,P,50,-50,-50\nB,B,100,95,90\nT,P,50,0,0\n",
           "Hand,Winner,Bet,Stake,Bankroll\nStart,,,,$500\n1,B,B,100,$595\n2,B,P,50,$545\n"
           "3,B,B,100,$635\n4,T,P,50,$635\n",
           "Winner,Bet,Net\nB,$100 Banker,+95\nB,50\u00A0on P,-50\nB,B 100,+90\nT,Player $50,push\n",
           "Bet,Stake,Game Result,Returned\nBanker,100,Player 5 - Banker 7,195\nPlayer,50,Player 0 - Banker "
           "1,0\n"
           "Banker,100,Banker 9 - Player 8,190\nPlayer,50,Player 6 - Banker 6,50\n",
       }) {
    INFO(std::string(file));
    const Read read(file);
    CHECK(read.rounds.size() == 4);
    CHECK(read.reading.ledger.checked.payouts == 4);
    REQUIRE(read.problems.size() == 1);
    CHECK(read.problems[0].round == 3);
    CHECK(read.problems[0].fault == Fault::payout);
  }
}

TEST_CASE("a buy-in between the rows of a bankroll is no payout") {
  const std::string wins = "1,P,P,10,110\n2,P,P,10,120\n3,P,P,10,130\n4,P,P,10,140\n5,P,P,10,150\n";
  const Read read("Hand,Winner,Bet,Stake,Chips\n" + wins + "Bought in,,,,350\n6,B,P,10,340\n");
  CHECK(read.reading.ledger.checked.payouts == 5);
  CHECK(read.problems.empty());
}

TEST_CASE("naming what was paid leaves the bet and the stake to be found") {
  const Read read("Winner,Bet,$,Got\nB,B,100,95\nB,P,50,-50\nB,B,100,90\nT,P,50,0\n", "net=4");
  CHECK(read.reading.ledger.checked.payouts == 4);
  CHECK(read.problems.size() == 1);
}

TEST_CASE("a loss that has its sign keeps it, though the first bets all won") {
  std::string file = "Winner,Bet,Stake,W/L,Net\n";
  for (std::size_t i = 0; i < sample_rows; ++i) file += "B,B,100,Win,95\nP,P,20,Win,20\n";
  CHECK(Read(file + "P,B,10,Loss,-10\n").problems.empty());
}

TEST_CASE("bets in sentences are said not to be checked") {
  const Read read(
      "P: 2 3 K  B: 5 2 - banker wins. Bet $100 on banker, won $90\nP: 8 Q  B: A 10 - player wins\n");
  CHECK(read.brief() == "2 3 K/5 2 b; 8 Q/A T p");
  CHECK(contains(describe_unchecked(read.reading.ledger), "Bets in sentences, as on line 1"));
}

TEST_CASE("the same ranks twice, with a bet on each side, are two rounds") {
  const std::string start = "Player,Banker,Bet,Stake\nK 8,5 2,P,5\nK 8,5 2,T,5\n9 K,4 4,B,5\n7 K,6 K,B,5\n";
  CHECK(Read(start + "7 K,6 K,P,5\n").rounds.size() == 4);
}

}  // namespace
}  // namespace baccarat::history
