// Every row and column is checked, or said not to be.

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "import/limits.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

using Names = std::vector<std::string>;

// Banker wins, Player wins, a tie, and then the same again.
std::string log_of(const std::string& header, const Names& tails) {
  const Names hands{"K 7,K 9,", "K 8,5 2,", "4 3,J 7,"};
  std::string file = "Player,Banker," + header + "\n";
  for (std::size_t i = 0; i < tails.size(); ++i) file += hands[i % hands.size()] + tails[i] + "\n";
  return file;
}

TEST_CASE("a bare name that comes once for each side is that side's") {
  for (const char* header : {"Player,Total,Banker,Total\n", "Player,Score,Banker,Score.1\n"})
    CHECK(Read(header + std::string("K 8,8,5 2,7\nK 8,3,5 2,7\n")).brief() == "K 8/5 2 p; K 8/5 2 p !2:3");
}

TEST_CASE("sums that are no totals are rounds with wrong totals") {
  const Read read("PlayerValue,DealerValue,Result\n14,14,t\n16,12,w\n8,17,l\n19,11,w\n9,9,t\n");
  CHECK(read.rounds.size() == 5);
  CHECK(read.problems.size() == 4);
  CHECK(contains(describe_unchecked(read.reading.ledger), "\"Result\""));
}

TEST_CASE("a run to each row is a shoe to each row") {
  CHECK(Read("id,saved_at,sequence,hands\n1,1700000900.5,BPT,3\n2,1700000000.5,PP,2\n").brief() ==
        "b; p; t | p; p");
}

TEST_CASE("a slip keeps its place, its number and its text") {
  const Read read(
      "Hand,Player,Player total,Banker,Winner,Player pair,Note\n101,K 8,8,5 2,P,yes,\n102,K 7,13,K 6,P,no,\n"
      "103,2 K A 4,7,J 7,T,,\n104,??,,??,,,smudged\n105,K 8,8,5 2,Bnaker,,\n,went for dinner\n107,4 3,7,J "
      "7,T,,fine\n",
      Instructions{});
  REQUIRE(read.rounds.size() == 7);
  std::vector<std::int64_t> rounds;
  for (const Problem& problem : read.problems) rounds.push_back(problem.round);
  CHECK(rounds == std::vector<std::int64_t>{1, 2, 3, 4, 5, 6});
  CHECK(read.rounds[1].slips.total.player == "13");
  CHECK(read.rounds[2].slips.cards.player == "2 K A 4");
  CHECK(read.rounds[3].slips.cards.banker == "??");
  CHECK(read.rounds[4].slips.winner == "Bnaker");
  CHECK(read.rounds[5].slips.row == "went for dinner");
  CHECK(read.rounds[1].denies_pair.player);
  CHECK_FALSE(read.rounds[2].denies_pair.player);
  REQUIRE(read.rounds[3].others.size() == 2);
  CHECK(read.rounds[3].others[0].text == "104");
  CHECK(read.rounds[3].others[1].column == "Note");
  CHECK(read.rounds[3].others[1].text == "smudged");
}

TEST_CASE("a second bet in a row is checked, however its columns are named") {
  const auto log = [](const std::string& names, const std::string& bet) {
    const std::string none = bet.empty() ? ",," : ",,,";
    return Read("Player,Banker,Bet,Stake,Net," + names + "\nK 8,5 2,Player,10,10" + none +
                "\nK 9,6 K,Banker,10,-10," + bet + "5,-5\nK 5 9,6 K,Player,10,-10," + bet + "5,110\n");
  };
  for (const Read& read :
       {log("Side bet,Side stake,Side net", "Lucky 6,"), log("bet2,stake2,net2", "Banker 6,"),
        log("Banker six stake,Banker six net", ""), log("Lucky 6 bet,Lucky 6 net", "")}) {
    INFO(read.reading.columns);
    REQUIRE(read.problems.size() == 1);
    CHECK(
        contains(read.problems[0].message, "for 5 on Banker 6 the file gives +110, and the rules give +60"));
    CHECK(read.reading.ledger.unchecked().empty());
  }
}

TEST_CASE("alone, a column called Side bet is the side that was bet on") {
  CHECK(Read("Side bet,Result\nBanker,Win\nBanker,Loss\nPlayer,Win\n").brief() ==
        Read("Bet,Result\nBanker,Win\nBanker,Loss\nPlayer,Win\n").brief());
  CHECK(Read("Player,Banker,Side bet,Stake,Net\nK 8,5 2,Player,10,9\n").reading.columns ==
        "player=1,banker=2,bet=3,stake=4,net=5");
}

TEST_CASE("a bet that is not known is named as not checked") {
  const Read read(
      "Player,Banker,Bet,Stake,Net\nK 8,5 2,Player,10,10\nK 9,6 K,Banker,10,-10\nK 9,6 K,Golden 9,5,999\n");
  CHECK(describe_unchecked(read.reading.ledger) ==
        "These bets are not known, and were not checked: \"Golden-9\".");
}

TEST_CASE("a payout is read as the file means it, and one short payment is one problem") {
  const auto paid = [](const std::string& name, const Names& amounts) {
    Names tails;
    for (const std::string& amount : amounts) tails.push_back("Banker,100," + amount);
    return Read(log_of("Bet,Stake," + name, tails));
  };
  for (const Names& amounts :
       {Names{"95", "-100", "0", "85", "-100", "0"}, Names{"195", "0", "100", "185", "0", "100"},
        Names{"95", "0", "0", "85", "0", "0"}, Names{"$95.00", "($100)", "-", "$85", "($100)", "0"},
        Names{"\"95,00\"", "-100", "0", "\"85,50\"", "-100", "0"}}) {
    for (const char* name : {"Payout", "Net", "Win/Loss", "P/L"}) {
      INFO((name + amounts[0] + amounts[1]));
      const Read read = paid(name, amounts);
      REQUIRE(read.problems.size() == 1);
      CHECK(read.problems[0].round == 4);
      CHECK(read.problems[0].fault == Fault::payout);
      CHECK(read.reading.ledger.unchecked().empty());
    }
  }
  const Read running = paid("Profit", {"95", "-5", "-5", "90", "-10", "-10", "85"});
  CHECK(running.problems.empty());
  CHECK(running.reading.ledger.checked.payouts == 7);
  const Read unrelated = paid("Profit", {"7", "300", "-41", "12", "500", "-3", "9"});
  CHECK(unrelated.problems.empty());
  CHECK(describe_unchecked(unrelated.reading.ledger) == "Not checked: \"Bet\", \"Stake\", \"Profit\".");
}

TEST_CASE("several bets in a row") {
  const std::vector<LoggedBet> bets{{Bet::banker, Money::whole(20), Money::whole(19)},
                                    {Bet::tie, Money::whole(5), Money::whole(-5)}};
  CHECK(Read(log_of("bets,stake,net", {"banker 20 +19; seat 2 player 9 -9; tie 5 -5,25,14"}))
            .rounds.at(0)
            .bets == bets);
  CHECK(Read(log_of("bets,stake,net", {"banker 20 +19; tie 5 -5,25,15"})).problems.size() == 1);
  CHECK(Read(R"([{"winner":"B","bets":[{"bet":"banker","stake_cents":2000,"net_cents":1900},)"
             R"({"bet":"tie","stake_cents":500,"net_cents":-500}]}])")
            .rounds.at(0)
            .bets == bets);
  const Read columns(log_of("bet_player,Banker bet,tieBet,Net", {"0,20,5,14", "10,0,0,10"}));
  CHECK(columns.rounds.at(0).bets.size() == 2);
  CHECK(columns.rounds.at(0).together.net == Money::whole(14));
  CHECK(columns.rounds.at(1).bets ==
        std::vector<LoggedBet>{{Bet::player, Money::whole(10), Money::whole(10)}});
}

TEST_CASE("the user may name the money, and a bet that we do not know is counted") {
  const std::string file = log_of("x,y,z", {"B,100,185", "Dragon bonus,5,0"});
  const Read told(file, "bet=x,stake=y,returned=z");
  CHECK(told.problems.size() == 1);
  CHECK(contains(describe_checked(told.reading.ledger),
                 "a bet that could not be checked, for want of its name or of the cards: 1."));
}

TEST_CASE("a column that looks checkable and was not checked is named, wherever it is first filled") {
  const Read read(log_of("Points,Payout,Note", {"16,95,hm"}));
  CHECK(describe_unchecked(read.reading.ledger) == "Not checked: \"Points\", \"Payout\".");
  CHECK(read.reading.ledger.unchecked() == Names{"Points", "Payout", "Note"});

  Names tails(sample_rows, "");
  tails.emplace_back("95,more");
  CHECK(Read(log_of("Payout", tails)).reading.ledger.unchecked() == Names{"Payout", "column 4"});
  CHECK(contains(Read(R"({"rounds":[{"player":"K 8","banker":"5 2"}],"tips":[5]})").all_notes(),
                 "not read: \"tips\""));
}

TEST_CASE("a column called Hand is held to the totals if that is what it holds") {
  const Read read(
      "Player,Hand,Banker,Hand\nK 8,8,2 3,5\n2 4,6,9 K,9\n4 5,9,Q 7,7\nK 7,6,Q 6,6\nA 7,8,4 4,8\n");
  REQUIRE(read.problems.size() == 1);
  CHECK(read.problems[0].round == 4);
  CHECK(read.problems[0].fault == Fault::total);
}

}  // namespace
}  // namespace baccarat::history
