// What people put above, below and beside their rounds names winners too, and is no round.

#include <doctest/doctest.h>

#include <string>

#include "reading.hpp"

namespace baccarat::history {
namespace {

TEST_CASE("a summary or a key below the rounds is passed over") {
  for (const std::string rounds :
       {"Result\nB\nP\nP\nB\nT\nB\n", "Hand,Winner\n1,B\n2,P\n3,P\n4,B\n5,T\n6,B\n", "B,P,P\nB,T,B\n"}) {
    for (const std::string summary :
         {",Actual,Expected\nBanker,3,2.8\nPlayer,2,2.7\nTie,1,0.6\n", "B,Banker\nP,Player\nT,Tie\n",
          "Key\nB,Banker\nP,Player\nT,Tie\n", "Shoe,Banker,Player,Tie\n1,3,2,1\n"})
      CHECK_MESSAGE(Read(rounds + "\n" + summary).brief() == "b; p; p; b; t; b", rounds, summary);
  }
  const std::string numbered = "Hand,Winner\n1,B\n2,P\n3,B\n4,B\n\n";
  CHECK(Read(numbered + "Hands,4\nMost common,Banker\n").brief() == "b; p; b; b");
  CHECK(Read(numbered + "Longest streak\nBanker,2\nPlayer,1\n").brief() == "b; p; b; b");
}

TEST_CASE("a tally above or beside the rounds leaves them whole") {
  for (const std::string file : {
           "3,Banker\n2,Player\n1,Tie\n\nHand,Winner\n1,B\n2,P\n3,P\n4,B\n5,T\n6,B\n",
           "Result,,Banker,3\nBanker,,Player,2\nPlayer,,Tie,1\nPlayer,,,\nBanker,,,\nTie,,,\nBanker,,,\n",
           "Result,,Banker,Player,Tie\nB,,3,2,1\nP,,,,\nP,,,,\nB,,,,\nT,,,,\nB,,,,\n",
           "1,2,3,4,B,P,T\nB,P,P,B,2,2,0\nT,B,,,1,0,1\n",
           "B,P,P,B=1 P=2 T=0\nB,T,B,B=3 P=2 T=1\n",
           "#,P,B,T,,Result,Count\n1,,x,,,Banker,3\n2,x,,,,Player,2\n3,x,,,,Tie,1\n4,,x\n5,,,x\n6,,x\n",
           "Winner,Bet,,Banker,3,50%\nB,P,,Player,2,33%\nP,P,,Tie,1,17%\nP,B\nB,B\nT,B\nB,P\n",
           "Hand,Winner,,Summary\n1,B,,Most wins,Banker\n2,P,,Last winner,Banker\n3,P\n4,B\n5,T\n6,B\n",
           "No.,Winner,Banker,Player,Tie\n1,B,1,0,0\n2,P,1,1,0\n3,P,1,2,0\n4,B,2,2,0\n5,T,2,2,1\n6,B,3,2,1\n",
           "Banker Player Player (B: 1, P: 2, T: 0)\nBanker Tie Banker (B: 2, P: 0, T: 1)\n",
           "1. B J J (B=1, J=2, E=0)\n2. B E B (B=2, J=0, E=1)\n",
           "뱅 플 플 뱅 타이 (휴식)\n뱅\n",
           "B J J B E B\nB: 3 J: 2 E: 1\n",
           "Player\tBanker\tTie\n\t✓\t\n✓\t\t\n✓\t\t\n\t✓\t\n\t\t✓\n\t✓\t\n",
           ",A,B,C,D\n1,B,P,P,B\n2,T,B\n",
       })
    CHECK_MESSAGE(Read(file).brief() == "b; p; p; b; t; b", file);
}

TEST_CASE("each of two sheets of ticks may end in its sums") {
  CHECK(Read("Player,Banker,Tie,,Player,Banker,Tie\nx,,,,,x,\n,x,,,,x,\n,x,,,x,,\n,,x,,x,,\n1,2,1,,2,2,0\n")
            .brief() == "p; b; b; t; b; b; p; p");
}

TEST_CASE("a tally beside the rounds is held to them, and more rounds there are not taken for one") {
  CHECK(Read("Winner,,Banker,2\nB,,Player,2\nP,,Tie,0\nP\n").brief() == "b; p; p !3:1");
  CHECK(Read("Hand,Winner,,Round,Result\n1,B,,1,P\n2,P,,2,T\n3,P\n").reading.failure);
}

TEST_CASE("what only resembles a summary, a repeat or a commission is read as it stands") {
  CHECK(Read("Hand,,Dealer,Winner\n1,,Maria,B\n2,,Maria,P\n3,,Maria,B\n").brief() == "b; p; b");
  CHECK(
      Read("Winner,,Name,Bet,Stake,Net\nB,,Sam,B,20,19\nP,,Sam,B,20,-20\nP,,Sam,P,20,15\n").problems.size() ==
      1);
  CHECK(Read("Hand,Winner,,Longest streak\n1,B,,Banker,2\n2,B,,Player,1\n3,P\n4,B\n").brief() ==
        "b; b; p; b");
  CHECK(Read("Date,Player,Banker\n2024-03-01,K 9,Q 7\n2024-03-01,4 3,5 3\n2024-03-01,K 9,Q 7\n")
            .rounds.size() == 3);
  CHECK(Read("Bet,Stake,Winner,Net,Tip\nB,100,B,95,2\nB,100,B,95,2\nB,100,B,95,2\n").problems.empty());
}

}  // namespace
}  // namespace baccarat::history
