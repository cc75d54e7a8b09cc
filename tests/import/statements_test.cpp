// The ways in which people and casinos write down their money.

#include <doctest/doctest.h>

#include <string>
#include <tuple>

#include "audit/summary_words.hpp"
#include "import/limits.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

// Each file has four rounds. The third is a Banker win that paid 90 for 100.
TEST_CASE("one short payment is found, however the money is written") {
  for (
      const char* file : {
          "Round "
          "ID,Type,Bet,Result,Amount\nR1,Bet,Banker,,-100\nR1,Win,Banker,Banker,195\nR2,Bet,Player,,-50\n"
          "R2,Loss,Player,Banker,0\nR3,Bet,Banker,,-100\nR3,Win,Banker,Banker,190\nR4,Bet,Player,,-50\n"
          "R4,Push,Player,Tie,50\n",
          "Round,Type,Bet,Result,Amount\n4,Payout,P,T,50\n4,Wager,P,T,50\n3,Payout,B,B,190\n3,Wager,B,B,"
          "100\n"
          "2,Payout,P,B,0\n2,Wager,P,B,50\n1,Payout,B,B,195\n1,Wager,B,B,100\n",
          "Round,Type,Selection,Result,Amount\n1,Bet,B,B,-100\n1,Win,B,B,195\n2,Bet,P,B,-50\n2,Loss,P,B,0\n"
          "3,Bet,B,B,-100\n3,Win,B,B,190\n4,Bet,P,T,-50\n4,Refund,P,T,50\n",
          "Time,Type,Details,Amount\n21:01,Bet,Banker,-100\n21:01,Settlement,Result: "
          "Banker,195\n21:02,Bet,Player,-50\n21:02,Settlement,Result: "
          "Banker,0\n21:03,Bet,Banker,-100\n21:03,Settlement,Result: "
          "Banker,190\n21:04,Bet,Player,-50\n21:04,Settlement,Result: Tie,50\n",
          "Round;Details;Debit;Credit\n4;Baccarat result: Tie (stake returned);;50\n4;Bet on "
          "Player;50;\n3;Baccarat result: Banker wins;;190\n3;Bet on Banker;100;\n2;Baccarat result: Banker "
          "wins;;0\n2;Bet on Tie;5;\n2;Bet on Player;50;\n1;Baccarat result: Banker wins;;195\n1;Bet on "
          "Banker;100;\n",
          "Winner,Bet,Stake,Won,Lost\nB,B,100,95,\nB,P,50,,50\nB,B,100,90,\nP,B,50,,50\n",
          "Winner,Bet,Stake,Player pair stake,Player,Banker,Total net\nB,B,100,5,K 5,K 9,90\nB,P,50,,Q 5,Q "
          "9,-50\nB,B,100,5,J 5,J 9,85\nP,B,50,,K 8,K 2,-50\n",
          "Round|Wager|Outcome|Profit\n1|$100 Banker|🔴 Banker|+$95\n2|$50 Player|🔴 Banker|-$50\n3|$100 "
          "Banker|🔴 Banker|+$90\n4|$50 Player|🟢 Tie|$0\n",
          "Round,Type,Selection,Result,Amount\n1,Bet placed,B,B,-100\n1,Bet settled,B,B,195\n2,Bet "
          "placed,P,B,-50\n2,Bet settled,P,B,0\n3,Bet placed,B,B,-100\n3,Bet settled,B,B,190\n4,Bet "
          "placed,P,T,-50\n4,Bet settled,P,T,50\n",
          "Round,Type,Bet,Result,Stake,Payout\n1,Bet,B,B,100,\n1,Win,B,B,,195\n2,Bet,P,B,50,\n2,Loss,P,B,,"
          "0\n3,Bet,B,B,100,\n3,Win,B,B,,190\n4,Bet,P,T,50,\n4,Push,P,T,,50\n",
          "Round,Type,Bet,Result,Amount\n1,Bet,B,B,-100\n1,Win,B,B,200\n1,Commission,B,B,-5\n2,Bet,P,B,-"
          "50\n2,Loss,P,B,0\n3,Bet,B,B,-100\n3,Win,B,B,200\n3,Commission,B,B,-10\n4,Bet,P,T,-50\n4,Push,P,T,"
          "50\n",
          "Winner,Bet,Stake,Won,Lost,Net\nB,B,100,95,0,95\nB,P,50,0,50,-50\nB,B,100,90,0,90\nT,P,50,0,0,0\n",
          R"([{"winner":"B","bets":[{"type":"B","stake":100,"net":95}]},{"winner":"B","bets":[{"type":"P","stake":50,"net":-50}]},)"
          R"({"winner":"B","bets":[{"type":"T","stake":5,"net":-5},{"type":"B","stake":100,"net":90}]},{"winner":"T","bets":[{"type":"P","stake":50,"net":0}]}])",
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

TEST_CASE("a win with an empty cell was never paid, if the losses are empty too") {
  const std::string paid = "P,P,10,20\nB,P,10,\nP,P,20,40\nP,B,10,\nP,P,10,20\nB,B,20,39\n";
  CHECK(Read("Winner,Bet,Stake,Paid\n" + paid + "P,P,30,\nT,P,10,\n").brief() ==
        "p; b; p; p; p; b; p; t !7:8");
  CHECK(Read("Winner,Bet,Stake,Paid\nP,P,10,\nP,P,10,\nB,B,20,\n" + paid).problems.empty());
}

TEST_CASE("a bankroll is held to the gains beside it, and a running total from its first round") {
  const std::string head =
      "Winner,Bet,Stake,Net,Balance\nP,P,10,10,110\nP,P,10,10,120\nB,P,10,-10,110\nP,P,20,20,130\n";
  CHECK(Read(head + "B,B,20,19,146\nB,P,10,-10,136\n").brief() == "p; p; b; p; b; b !5:6");
  CHECK(Read(head + "B,B,20,19,349\nB,P,10,-10,339\n").problems.empty());
  CHECK(Read("Winner,Bet,Stake,So far\nB,B,60,51\nB,B,60,108\nP,P,20,128\nB,P,20,108\nP,B,20,88\n").brief() ==
        "b; b; p; b; p !1:2");
}

TEST_CASE("a number to each row does not part the bets of a round") {
  CHECK(Read("No,Time,Winner,Bet,Stake,Net\n1,20:00:41,P,B,50,-50\n2,20:00:41,P,T,5,-5\n3,20:01:22,P,P,10,"
             "10\n4,20:02:03,B,P,50,-50\n")
            .brief() == "p; p; b");
  CHECK(Read("ID,Player,Banker,Bet,Stake,Net\n5,7S KH,7D QD,P,10,0\n4,KS 8H,2D 3D,T,5,-5\n3,KS 8H,2D "
             "3D,P,10,10\n2,2S 3H,9D QD,T,5,-5\n1,2S 3H,9D QD,P,10,-10\n")
            .brief() == "2S 3H/9D QD b; KS 8H/2D 3D p; 7S KH/7D QD t");
  CHECK(Read("Round,Winner,Bet,Stake,Net\n1,B,B,100,95\n2,P,B,40,-40\n3,B,B,100,95\n5,T,B,50,0\n4,B,P,50,-"
             "50\n3,B,T,5,-5\n")
            .brief() == "b; p; b; b; t");
}

TEST_CASE(
    "winners in code are asked about before the bets beside them, and the payouts choose the first answer") {
  const Read read(
      "Round,Winner,Bet,Stake,Net\n1,0,Player,40,-40\n2,1,Banker,10,-10\n3,1,Banker,20,-20\n4,1,Player,20,"
      "20\n5,0,Banker,100,95\n6,2,Banker,20,0\n");
  REQUIRE(read.reading.question);
  CHECK(read.reading.question->answers.at(0).told.codes == "0=banker,1=player,2=tie");
}

TEST_CASE("a buy-in, a tip and another visit move the bankroll, and are no problem") {
  const std::string head =
      "Hand,Winner,Bet,Stake,Net,Bankroll\n1,P,P,50,50,550\n2,P,P,50,50,600\n3,B,P,50,-50,550\n4,P,P,50,50,"
      "600\n";
  for (const std::string rest : {",,Tip,,-5,595\n5,B,P,50,-50,545\n", ",,Buy-in,20,,620\n5,B,P,50,-50,570\n",
                                 "1,B,P,50,-50,500\n2,P,P,50,50,550\n"}) {
    const Read read(head + rest);
    CHECK(contains(read.reading.columns, "balance=6"));
    CHECK_MESSAGE(read.problems.empty(), rest);
  }
}

TEST_CASE("a table is not taken for sentences because its amounts have a currency") {
  const Read read(
      "Date,Hand,Outcome,Bet on,Amount,Winnings,Balance after\n"
      "2024-03-01 20:56,54,Banker,Banker,20.00 EUR,19.00 EUR,519.00 EUR\n"
      "2024-03-01 20:56,54,Banker,Tie,5.00 EUR,0.00 EUR,514.00 EUR\n"
      "2024-03-01 20:57,55,Banker,Player,20.00 EUR,0.00 EUR,494.00 EUR\n"
      "2024-03-01 20:58,56,Player,Player,20.00 EUR,20.00 EUR,514.00 EUR\n"
      "2024-03-01 20:59,57,Player,Player,10.00 EUR,10.00 EUR,524.00 EUR\n");
  CHECK(read.brief() == "b; b; p; p");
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

// The rounds are Banker, Banker, Banker, Tie and Player, and again the third paid 90 for 100.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
TEST_CASE("a short payment is found in notes, chats and logs") {
  for (const char* file : {
           "100 on banker - banker won +95\n50 on player - banker won -50\n100 on banker - banker won +90\n"
           "50 on player - tie, push 0\n20 on player - player won +20\n\nUp 155\n",
           "B100 / B / +95\nP50 / B / -50\nB100 / B / +90\nP50 / T / 0\nP20 / P / +20\n",
           "Bet: Banker £100\nResult: Banker\nPayout: £195\nBet: Player £50\nResult: Banker\nPayout: £0\n"
           "Bet: Banker £100\nResult: Banker\nPayout: £190\nBet: Player £50\nResult: Tie\nPayout: £50\n"
           "Bet: Player £20\nResult: Player\nPayout: £40\n",
           "Banker 7-5\n  Banker $100 -> +$95\n  Tie $5 -> -$5\nBanker 9-0\n  Player $50 -> -$50\nBanker "
           "6-1\n"
           "  Banker $100 -> +$90\nTie 4-4\n  Player $50 -> $0 (P/L: +$130)\n  Tie $5 -> +$40\nPlayer 8-2\n  "
           "Player $20 -> +$20\n",
           "round=1 bet=B stake=100 winner=B pnl=+95\nround=2 bet=P stake=50 winner=B pnl=-50\n"
           "round=3 bet=B stake=100 winner=B pnl=+90\nround=4 bet=P stake=50 winner=T pnl=0\n"
           "round=5 bet=P stake=20 winner=P pnl=+20\n",
           "P 2 B 7, bet 100 on B, balance 1095\nP 0 B 4, bet 50 on P, balance 1045\n"
           "P 5 B 6, bet 100 on B, balance 1135\nP 3 B 3, bet 50 on P, balance 1135\n"
           "P 9 B 1, bet 20 on P, balance 1155\n",
           "Hand  Winner  Bet  Stake  Net\n1     B       B    100    95\n2     B\n3     B       B    100    "
           "90\n"
           "4     T            \n5     P       P    20     20\n",
           "Score (P-B),Main bet,Main stake,Main "
           "P&L\n2-7,B,100,95\n0-4,P,50,-50\n5-6,B,100,90\n3-3,P,50,0\n9-1,P,20,20\n",
           R"({"columns":["side","stake","winner","net"],"data":[["B",100,"B",95],["P",50,"B",-50],)"
           R"(["B",100,"B",90],["P",50,"T",0],["P",20,"P",20]]})",
           "Your selection,Winning "
           "selection,Debit,Credit\nB,B,100,195\nP,B,50,0\nB,B,100,190\nP,T,50,50\nP,P,20,40\n",
       }) {
    INFO(std::string(file));
    const Read read(file);
    std::string winners;
    for (const LoggedRound& round : read.rounds)
      winners += name(round.noted.winner().value_or(Winner::tie))[0];
    CHECK(winners == "bbbtp");
    REQUIRE(read.problems.size() == 1);
    CHECK(read.problems[0].round == 3);
    CHECK(read.problems[0].fault == Fault::payout);
  }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("amounts in sentences that the winners do not bear out are not taken for payouts") {
  const Read read(
      "bet 20 on B, came B, +300\nbet 20 on B, came P, +280\nbet 20 on P, came P, +300\nbet 20 on P, came B, "
      "+280\n");
  CHECK(read.brief() == "b; p; p; b");
  CHECK(read.reading.ledger.checked.payouts == 0);
  CHECK(contains(describe_unchecked(read.reading.ledger), "Bets in sentences, as on line 1"));
}

TEST_CASE("too few bets in sentences to prove how they are written are said not to be checked") {
  const Read read(
      "P: 2 3 K  B: 5 2 - banker wins. Bet $100 on banker, won $90\nP: 8 Q  B: A 10 - player wins\n");
  CHECK(read.brief() == "2 3 K/5 2 b; 8 Q/A T p");
  CHECK(contains(describe_unchecked(read.reading.ledger), "Bets in sentences, as on line 1"));
}

TEST_CASE("the same ranks twice, with a bet on each side, are two rounds") {
  const std::string start = "Player,Banker,Bet,Stake\nK 8,5 2,P,5\nK 8,5 2,T,5\n9 K,4 4,B,5\n7 K,6 K,B,5\n";
  CHECK(Read(start + "7 K,6 K,P,5\n").rounds.size() == 4);
}

TEST_CASE("a file's own initials name its bets too, and a push is no tally") {
  const Read read(
      "Apuesta,Importe,Resultado,Estado,Neto\nB,25,J,Perdida,-25\nB,25,E,Empate,0\nJ,50,J,Ganada,50\nE,5,B,"
      "Perdida,-5\n");
  CHECK(read.brief() == "p; t; p; b");
  CHECK(read.reading.ledger.checked.payouts == 4);
}

TEST_CASE("a statement that has no row for a win never paid it") {
  const Read read(
      "Round,Winner,Bet,Type,Amount\n1,B,B,Bet,-100\n1,B,B,Win,195\n2,B,B,Bet,-100\n3,P,B,Bet,-100\n,,,"
      "Deposit,500\n"
      "4,B,B,Bet,-100\n4,B,B,Win,195\n");
  CHECK(read.brief() == "b; b; p; b !2:4");
  CHECK(read.reading.ledger.checked.payouts == 4);
}

TEST_CASE("bets are found under long names and a two-row header, in details with totals, and deep in JSON") {
  for (const std::string file : {
           "Bet Placed,Amount,Winner,Commission,Net After Commission\nP,5,P,0,5\nB,5,P,0,-5\nB,5,B,0.25,4\n",
           "Game,Bet,,,Who won,+/-\n,Player,Banker,Tie,,\n1,$5.00,,,p,+$5.00\n2,,$5.00,,p,-$5.00\n"
           "3,,$5.00,,b,+$4.00\n",
           ("Hand ID,Type,Description,Amount\n901,Debit,Bet on Player,-5\n"
            "901,Credit,\"Result: Player (Player 8, Banker 1)\",10\n902,Debit,Bet on Banker,-5\n"
            "902,Credit,\"Result: Player (Player 7, Banker 6)\",0\n903,Debit,Bet on Banker,-5\n"
            "903,Credit,\"Result: Banker (Player 0, Banker 6)\",9\n"),
           (R"([{"winner":"P","seats":[{"bets":[{"code":"BAC_Player","stake":5,"payout":10}]}]},)"
            R"({"winner":"P","seats":[{"bets":[{"code":"BAC_Banker","stake":5,"payout":0}]}]},)"
            R"({"winner":"B","seats":[{"bets":[{"code":"BAC_Banker","stake":5,"payout":9}]}]}])"),
       }) {
    INFO(file);
    const Read read(file);
    CHECK(read.reading.ledger.checked.payouts == 3);
    REQUIRE(read.problems.size() == 1);
    CHECK(read.problems[0].round == 3);
  }
}

TEST_CASE("a bet, its round and its payment may be three events") {
  std::string text;
  for (const auto& [id, winner, paid] : {std::tuple("71", "P", "20"), {"72", "B", "0"}, {"73", "P", "19"}}) {
    const std::string start = std::string(R"({"round_id":)") + id + R"(,"type":)";
    text += start + R"("bet_placed","bet":"P","amount":10})" + "\n";
    text += start + R"("round_result","winner":")" + winner + "\"}\n";
    text += start + R"("bet_settled","payout":)" + paid + "}\n";
  }
  CHECK(Read(text).brief() == "p; b; p !3:7");
  CHECK(Read(text).reading.ledger.checked.payouts == 3);
}

TEST_CASE("what JSON says of a shoe is named as not read") {
  CHECK(contains(Read(R"({"shoes":[{"dealer":"Ann","rounds":[{"winner":"B"},{"winner":"P"}]}]})").all_notes(),
                 "shoes.dealer"));
}

}  // namespace
}  // namespace baccarat::history
