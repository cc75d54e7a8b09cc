// Every result and hand in a file ends in a round, or in something that is proved not to be one.

#include <doctest/doctest.h>

#include <string>

#include "audit/summary_words.hpp"
#include "import/limits.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string first_answer(const std::string& file) {
  const Read asked(file);
  REQUIRE(asked.reading.question);
  CHECK(asked.rounds.empty());
  return Read(file, asked.reading.question->answers.at(0).told).brief();
}

TEST_CASE("a line is a header only if it is unlike the lines below it") {
  for (const char* file :
       {"B P P\nB T B\nP\n", "B, P, P\nB, T, B\nP\n", "B,P,P,B,T,B\nP\n", "1,2,3\nB,P,P\nB,T,B\nP\n",
        "Banker\tPlayer\tPlayer\nBanker\tTie\tBanker\nPlayer\n", "Results\nB,P,P\nB,T,B\nP\n",
        "1 B 2 P 3 P 4 B\n5 T 6 B 7 P\n", "B P P (new dealer) B\nT B then a drink P\n",
        "B = Banker, P = Player, T = Tie\nBPPBTBP\n", "Player: Sam\nB P P B\nT B P\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; b; t; b; p");
  }
  CHECK(Read("T  P  B  B  B  B  P  B  P  B\nPage 1 of 1\n").rounds.size() == 10);
  CHECK(Read("Hand,Player,,,Banker,,,Winner\n,1,2,3,1,2,3,\n1,K,8,,5,2,,P\n").brief() == "K 8/5 2 p");
}

TEST_CASE("what is written beside a result is no round") {
  for (const char* file :
       {"1 B\n2 P PP\n3 P\n4 B BP\n5 T\n", "B P(PP) P B(BP) T\n", "B7 P8 P6 B9 T6\n", "B Pn P9 B T\n",
        "Banker\nPlayer x2\nBanker\nTie\n", "B P P (B1 P2 T0)\nB T (1 B, 1 T)\n",
        "B P P\nBanker is hot tonight\nB T\nBanker 2, Player 2\n",
        "Hand,Player,Banker,Tie\n1,,1,\n2,1,,\n3,1,,\n4,,1,\n5,,,1\n,2,2,1\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; b; t");
  }
  CHECK(Read("Round,Side,Total\n1,Player,9\n1,Banker,7\n2,Player,3\n2,Banker,8\n").brief() == "9/7 p; 3/8 b");
  CHECK(Read("Round,Side,Cards,Total\n1,Player,9H KS,9\n1,Banker,5D 2C,7\n").brief() == "9H KS/5D 2C p");
  for (const char* file :
       {"After BBB bet P\nAfter PPP bet B\n", "B3 P2 B1 P4\n", "Name,Grade\nAnn,B\nSue,B\nTim,B\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).rounds.empty());
  }
}

TEST_CASE("a tally is passed over wherever it stands, and is held to the rounds") {
  const std::string rounds = "Hand,Winner\n1,B\n2,B\n3,P\n4,B\n5,T\n6,P\n";
  for (const std::string tally : {"Result,Count\nBanker,3\nPlayer,2\nTie,1\n", "B: 3 P: 2 T: 1\n",
                                  "Banker,Player,Tie\n3,2,1\n", "Banker,50%\nPlayer,33%\nTie,17%\n"}) {
    INFO(tally);
    CHECK(Read(rounds + tally).brief() == "b; b; p; b; t; p");
    CHECK(Read(tally + rounds).brief() == "b; b; p; b; t; p");
  }
  CHECK(Read(rounds + "3,Banker\n2,Player\n1,Tie\n").brief() == "b; b; p; b; t; p");
  CHECK(Read("Hand,Winner\n1,B,,Banker,3\n2,B,,Player,1\n3,P\n4,B\n").brief() == "b; b; p; b");
  CHECK(Read("Player,,Banker,2\nBanker,,Player,3\nPlayer,,Tie,0\nPlayer\nBanker\n").brief() ==
        "p; b; p; p; b");
  CHECK(
      Read(
          "20:01|Banker||Banker|2\n20:02|Player||Player|3\n20:03|Player||Tie|0\n20:04|Player\n20:05|Banker\n")
          .brief() == "b; p; p; p; b");
  CHECK(Read("Result;Count\nPlayer;1\nBanker;2\nTie;1\n\nBanker;seat 4\nPlayer;\nTie;\nBanker;\n").brief() ==
        "b; p; t; b");
  CHECK(Read("P |  | Banker | 12\nB |  | Player | 13\nP |  | Tie | 0\n" + repeated("B\nP\n", 11))
            .rounds.size() == 25);
  CHECK(Read("Winner,Bet,Stake\nP,,,,Player,2\nB,Player,5,,Banker,1\nP,Player,5\n").brief() == "p; b; p");
  const Read wrong(rounds + "Banker,4\nPlayer,2\nTie,1\n");
  REQUIRE(wrong.problems.size() == 1);
  CHECK(wrong.problems[0].line == 8);
  CHECK(contains(wrong.problems[0].message,
                 "it says Banker 4, Player 2, Tie 1, and the rounds that were read have Banker 3"));
}

TEST_CASE("a row with a tally beside it is a round, and a tally under exports that overlap is none") {
  CHECK(Read("Result;Note\nPlayer;seat 4;;Banker;2\nBanker;;;Player;1\nBanker;;;Tie;1\nTie;\n").brief() ==
        "p; b; b; t");
  const std::string header = "round;player score;banker score\n";
  std::string rounds;
  for (int round = 1; round <= 12; ++round)
    rounds += std::to_string(round) + (round % 6 == 0 ? ";7;2\n" : ";4;9\n");
  const Read read(header + rounds + header + "11;4;9\n12;7;2\n13;8;8\n\nplayer;banker;tie\n2;10;1\n");
  CHECK(read.rounds.size() == 13);
  CHECK(read.problems.empty());
}

TEST_CASE("a result may say how often it came, and one inside a remark is no round") {
  for (const char* file :
       {"Winner,Streak\nB,3\nP,1\nB,1\nT,1\nP,2\nB,1\n", "B (3 times)\nP\nB\nT\nP (2 times)\nB\n",
        "3 bankers\n1 player\n1 banker\n1 tie\n2 players\n1 banker\n",
        "B B B P B T P P B\nso 5 to 3 and a tie\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; b; b; p; b; t; p; p; b");
  }
}

TEST_CASE("a line of notes is one round, and a heading is none") {
  CHECK(Read("1) P2 B3 B\n2) P7 B1 P\n3) P6 B6 T\n").brief() == "2/3 b; 7/1 p; 6/6 t");
  CHECK(Read("20:22 banker\n20:23 player natural 9\n20:24 tie\n20:25 banker\n").brief() == "b; p; t; b");
  CHECK(Read("player tie banker new dealer\nplayer banker banker\ntie\n").brief() == "p; t; b; p; b; b; t");
  CHECK(Read("Results\nB-P-B\nP-T-P-B-T\n").brief() == "b; p; b; p; t; p; b; t");
  CHECK(Read("Player x2\nTie x2\nBanker x2\nPlayer\nBanker\n").brief() == "p; p; t; t; b; b; p; b");
  CHECK(Read("\tPlayer\t\t\tBanker\nHand\t1st\t2nd\t3rd\t1st\t2nd\t3rd\n1\tK\t8\t\t5\t2\t\n").brief() ==
        "K 8/5 2 p");
  const Read unread("J6 v Q38 P\n89 v 105K P\nAQ10 v 95 B\n62 v 26 T\n26 v 66 P\n");
  CHECK((unread.reading.failure || !unread.problems.empty()));
}

TEST_CASE("a column of scores is read the way round that the winners bear out") {
  const std::string scores = "8/8 t; 4/2 p; 0/1 b; 9/3 p; 5/7 b";
  for (const char* file : {"Player-Banker\n8-8 T\n4-2 P\n0-1 B\n9-3 P\n5-7 B\n",
                           "Score,Winner\n8:8,T\n4:2,P\n0:1,B\n9:3,P\n5:7,B\n",
                           "Winner;B-P\nT;8 - 8\nP;2 - 4\nB;1 - 0\nP;3 - 9\nB;7 - 5\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == scores);
  }
  const std::string honest = "Score,Winner\n" + repeated("4-2,P\n0-1,B\n", 4);
  CHECK(Read(honest + "3-6,P\n").brief().ends_with("3/6 b !9:10"));
  CHECK(Read(honest + "3,P\n").problems.size() == 1);
  // With the winner's total first, a score says nothing of the sides.
  CHECK(Read("Score,Winner\n" + repeated("4-2,P\n7-1,B\n", 2)).brief() == "p; b; p; b");
  CHECK(Read("Score\n4-2\n", "banker-first-score=1").brief() == "2/4 b");
}

TEST_CASE("amounts under the names of bets are stakes if what was paid bears them out") {
  const std::string rows =
      "Player,Banker,Tie,Winner,Net\n" + repeated(",20,,B,19\n50,,,B,-50\n20,,,P,20\n", 3);
  CHECK(Read(rows).reading.ledger.checked.payouts == 9);
  CHECK(Read(rows + ",100,,B,90\n").problems.size() == 1);
}

TEST_CASE("a round is not taken for a header, a tally or a bet because of one cell") {
  CHECK(Read("Player,,,,Banker,,,\n1,2,3,total,1,2,3,total\nK,8,,8,T,7,,7\n").brief() == "K 8/T 7 p");
  CHECK(Read("Result;Notes\nP;;;P;2\nP;;;T;0\nB;table 12 is full;;B;1\n").brief() == "p; p; b");
  CHECK(Read("Bet,Stake,Net,Winner,Player total,Banker total\nPlayer,20,0,T,0,0,,Banker,1\n"
             "Player,20,-20,B,3,7,,Player,0\n")
            .brief() == "0/0 t; 3/7 b");
  CHECK(Read("Result\tNotes\nP\t\t\tB\t1\nB\ttable 12 is full\t\tP\t2\nP\t\t\tT\t0\n").brief() == "p; b; p");
  CHECK(Read("#,Banker points,Player points,Note\n7005,4,0,seat 4\n7009,1,9,\n").brief() == "0/4 b; 9/1 p");
  CHECK(Read("Result\nBanker\nPlayer (lost count)\nE\nE\n").brief() == "b; p; t; t");
  CHECK(Read("Result\nBanker\nPlayer (lost)\nPlayer\n").problems.size() == 1);
  CHECK(Read("P 8 B 2\nP 3 B 7\nP 5 B 5\nP wins 1, B wins 1, 1 tie\n").brief() == "8/2 p; 3/7 b; 5/5 t");
  CHECK(Read("Shoe 1\nPlayer,Banker,Tie\n1,12,0\n\n3,K 8,5 2,P\n2,5 2,K 8,B\n1,K 7,K 9,B\n")
            .brief()
            .starts_with("K 7/K 9 b"));
  CHECK(Read("Time,Bet,Stake,Chips moved,Winner\n20:01,,,,Banker\n" +
             repeated("20:02,Player,25,-25,Banker\n20:02,Player,20,20,Player\n", 4))
            .reading.ledger.checked.payouts == 8);
}

TEST_CASE("a pasted history is put in order by the times on lines of their own") {
  std::string file;
  for (const char total : {'4', '3', '2', '1'})
    file += std::string("14.03.2026 20:5") + total + ":04\nSpeed Baccarat B\nPlayer " + total +
            "\nBanker 0\nWin: €0.00\n";
  CHECK(Read(file).brief() == "1/0 p; 2/0 p; 3/0 p; 4/0 p");
}

TEST_CASE("cards may be run together, or missed") {
  CHECK(Read("Player,Banker,Win\n6J,3K5,B\n394,42,T\n85,53,B\n?,?,P\n").brief() ==
        "6 J/3 K 5 b; 3 9 4/4 2 t; 8 5/5 3 b; p");
}

TEST_CASE("a letter for a tie is read where the ties come last") {
  const Read read("Winner\n" + repeated("B\n", sample_rows) + "J\nJ\nE\n");
  CHECK(read.problems.empty());
  CHECK(read.brief().ends_with("b; p; p; t"));
  CHECK(Read("EXJBJJ\nJBB\n").brief() == "t; ?; p; b; p; p; p; b; b !2:1");
  CHECK(Read("J, E, E, B, E, E, J, B\n").brief() == "p; t; t; b; t; t; p; b");
}

TEST_CASE("a result that is in no round is a problem, however far down it is") {
  const std::string rounds = "Hand,Winner\n" + repeated(",B\n,P\n,P\n", sample_rows);
  for (const std::string stray : {",B,,P\n", "7;K 8;5 2;Player\n", "Banker lost\n"}) {
    INFO(stray);
    const Read read(rounds + stray + ",B\n,P\n");
    REQUIRE(read.problems.size() == 1);
    CHECK(read.problems[0].line == 3 * sample_rows + 2);
  }
}

TEST_CASE("each block is read by itself") {
  const std::string hands = "Player,Banker,Winner\nK 8,5 2,P\nK 7,K 9,P\n";
  for (const std::string second : {"Date,Result\n2026-01-01,Tie\n2026-01-01,B\n2026-01-01,B\n2026-01-01,P\n",
                                   "\nT B B P\n", "Saturday\nT,B,B,P\n"}) {
    INFO(second);
    CHECK(Read(hands + second).brief() == "K 8/5 2 p; K 7/K 9 b; t; b; b; p !2:3");
  }
  const Read bets(hands + "Hand,Bet\n1,Banker\n2,Player\n");
  CHECK(bets.rounds.size() == 2);
  CHECK(contains(describe_unchecked(bets.reading.ledger), "\"Bet\""));
  const Read unproved(hands + "Result,Outcome\nB,P\nP,P\n");
  REQUIRE(unproved.problems.size() == 3);
  CHECK(contains(unproved.problems[1].message, "ambiguous"));
}

TEST_CASE("a column that begins late is read from there") {
  for (const std::string sat_out : {",,", ",0,0"}) {
    const Read read("Winner,Bet,Stake,Payout\n" +
                    repeated("B," + sat_out + "\nP," + sat_out + "\n", sample_rows) +
                    repeated("B,Banker,100,195\nP,Banker,100,0\n", 4) + "B,Banker,100,185\n");
    CHECK(read.reading.ledger.checked.payouts == 9);
    REQUIRE(read.problems.size() == 1);
    CHECK(read.problems[0].round == std::ssize(read.rounds));
  }
}

TEST_CASE("what is only a guess is asked about, with the likeliest answer first") {
  CHECK(first_answer("B,P,T\nP,P,B\nB,B,P\nP,B,B\nB,P\nB,B\n") ==
        "b; p; b; p; b; b; p; p; b; b; p; b; t; b; p; b");
  CHECK(first_answer("P;B\nB;T\nP;T\nB;T\n") == "p; b; b; t; p; t; b; t");
  CHECK(first_answer("Mon,Tue,Wed\nB,P,T\nP,P,B\n") == "b; p | p; p | t; b");
  CHECK(first_answer("Hand,Winner,Hand,Winner\n1,B,3,T\n2,P,4,B\n") == "b; p | t; b");
  CHECK(first_answer("Banker,100,95\nPlayer,50,-50\nBanker,100,-100\nBanker,25,0\n") == "b; p; b; b");
  CHECK(first_answer(R"({"data":[[1,0,1,1,2,0],[0,1,1,0,1,1]]})") == "b; p; b; b; t; p | p; b; b; p; b; b");
  // By chance the first of each is the winner of the next two.
  CHECK(first_answer("[[0,1,0,1],[1,0,1,1],[2,1,1,0],[1,0,2,0]]") ==
        "p; b; p; b | b; p; b; b | t; b; b; p | b; p; t; p");
  for (const char* file :
       {R"({"weights":[2.5,1.5,3.5]})", R"({"plans":[{"name":"zig","pattern":["B","P","P","B"]}]})"})
    CHECK(Read(file).rounds.empty());
}

TEST_CASE("what the user names is taken as named") {
  const std::string file =
      "winner,player_total,banker_total,cards\n" + repeated("P,6,2,\"0,1,5,6,6\"\nB,6,9,\"0,0,8,8,9\"\n", 4);
  for (const char* columns : {"", "winner=winner"}) {
    const Read read(file, columns);
    CHECK(read.brief().starts_with("6/2 p; 6/9 b"));
    CHECK(read.problems.empty());
  }
  CHECK(Read("Bet,Mine\nB,P\nP,P\n", "winner=1").brief() == "b; p");
}

TEST_CASE("rows that share a round are one round with several bets") {
  const std::string header = "Round,Player,Banker,Bet,Stake,Net\n";
  const std::string first = "701,K 8,5 2,Banker,20,-20\n";
  const std::string second = "702,4 3,J 7,Banker,20,0\n";
  for (const std::string& rows : {first + "701,K 8,5 2,Tie,5,-5\n" + second + "702,4 3,J 7,Tie,5,40\n",
                                  first + ",,,Tie,5,-5\n" + second + ",,,Tie,5,40\n",
                                  first + second + "701,K 8,5 2,Tie,5,-5\n702,4 3,J 7,Tie,5,40\n"}) {
    INFO(rows);
    const Read read(header + rows);
    CHECK(read.brief() == "K 8/5 2 p; 4 3/J 7 t");
    CHECK(read.rounds.at(0).bets.size() == 2);
    CHECK(read.rounds.at(1).bets.size() == 2);
  }
  CHECK(Read("Hand,Bet,Result\n1,Tie,Loss\n1,Banker,Win\n2,Player,Win\n2,Tie,Loss\n").brief() == "b; p");
  CHECK(Read("Game,Winner\n1,B\n1,B\n1,P\n1,P\n2,B\n2,T\n").rounds.size() == 6);
  CHECK(Read("Hand,Winner\n1,B\n2,P\n2,P\n4,B\n").brief() == "b; p; p; b");
}

TEST_CASE("a round has a limit of bets, however they are written") {
  const std::size_t many = max_bets_in_round + 1;
  for (const std::string& file :
       {"Winner,bets\nP," + repeated("tie 5 -5; ", many) + "\n",
        "Player,Banker,Bet,Stake,Net\nK 8,5 2,Player,5,5\n" + repeated(",,Tie,5,-5\n", many),
        R"([{"winner":"P","bets":[)" + repeated(R"({"bet":"tie","stake":5,"net":-5},)", many) + "]}]"}) {
    const Read read(file);
    REQUIRE(read.problems.size() == 1);
    CHECK(contains(read.problems[0].message, "more than the limit of 80 bets"));
    CHECK(read.rounds.at(0).bets.size() == max_bets_in_round);
  }
}

TEST_CASE("exports that overlap give each round once, also where the file streams") {
  const auto rounds = [](std::size_t first, std::size_t last) {
    std::string rows = "Round ID,Winner\n";
    for (std::size_t id = first; id <= last; ++id)
      rows += std::to_string(1000 + id) + (id * id % 7 < 2 ? ",P\n" : ",B\n");
    return rows;
  };
  for (const std::size_t count : {std::size_t{30}, rounds_to_show_order + 30}) {
    const Read read(rounds(1, count - 10) + rounds(count - 15, count));
    CHECK(read.reading.digest == Read(rounds(1, count)).reading.digest);
    CHECK(contains(read.all_notes(), "the same rounds again"));
  }
  CHECK(Read(rounds(11, 30) + rounds(1, 15)).reading.digest == Read(rounds(1, 30)).reading.digest);
  CHECK(contains(Read(rounds(1, 20) + "Round ID,Winner\n1020,T\n" + rounds(19, 19) + rounds(21, 30))
                     .problems.at(0)
                     .message,
                 "same round with another result"));
}

std::string said_beside_count(const std::string& file, Fairness* fairness = nullptr) {
  const Read read(file);
  Summary summary({});
  for (const LoggedRound& round : read.rounds) summary.add(round);
  if (fairness != nullptr) *fairness = summary.fairness(read.reading.ledger.is_in_playing_order);
  std::string text;
  for (const Remark& remark : summary_words(summary, read.reading).checked) append_part(text, remark.text);
  return text;
}

TEST_CASE("a file that is sorted by its winners has no test of order") {
  Fairness fairness;
  const std::string sorted = "Winner\n" + repeated("B\n", 55) + repeated("P\n", 53) + repeated("T\n", 12);
  CHECK(contains(said_beside_count(sorted, &fairness), "not in playing order"));
  CHECK(fairness.verdict == Judgement::consistent);
  CHECK(fairness.find(Subject::runs) == nullptr);
  CHECK(contains(said_beside_count("Winner\n" + repeated("B\nB\nB\nB\nP\n", 30)), "would be unlikely"));
}

TEST_CASE("the same shoe dealt twice is remarked") {
  const std::string shoe = "BPPBTBPBBP PPBBPBBPBB BBPTPPBPPP PBBPBPPBTB BPBBBPPBPP\n";
  CHECK_FALSE(contains(said_beside_count(shoe), "twice"));
  CHECK(contains(said_beside_count("Shoe 1\n" + shoe + "Shoe 2\n" + shoe),
                 "The rounds from 1 on come again from 51 on"));
}

TEST_CASE("only what was compared counts as checked") {
  const std::string hands = "Player,Banker,Bet,Stake,";
  const Checked marks =
      Read(hands + "W/L\nK 8,5 2,Player,10,Win\nK 8,5 2,Banker,10,Loss\n").reading.ledger.checked;
  CHECK(marks.payouts == 0);
  CHECK(marks.bet_results == 2);

  const std::string lost = "K 8,5 2,Banker,100,-100,0\n";
  for (const std::string won : {"100,5", "95,5"}) {
    const std::string rows = repeated(lost + "K 7,K 9,Banker,100," + won + "\n", 3);
    CHECK(Read(hands + "Net,Commission\n" + rows).problems.empty());
    CHECK(Read(hands + "Net,Commission\n" + rows + "K 7,K 9,Banker,100," + won.substr(0, won.find(',')) +
               ",8\n")
              .problems.size() == 1);
  }

  CHECK(Read(hands + "Net,Commission\nK 7,K 9,Banker,50,50,2.50\nK 7,K 9,Banker,20,19,1\n").brief() ==
        "K 7/K 9 b; K 7/K 9 b !2:3");

  const Read unnamed("Player,x,Banker,y,Side,u,v,Mood\n" +
                     repeated("K 8,8,5 2,7,B,20,-20,ok\nK 7,7,K 9,9,B,20,19,\n", 3) +
                     "K 7,6,K 9,9,B,20,18,\n");
  CHECK(unnamed.reading.columns == "player=1,player-total=2,banker=3,banker-total=4,bet=5,stake=6,net=7");
  CHECK(unnamed.problems.size() == 2);
  CHECK(contains(said_beside_count("Player,Banker,Mood\nK 8,5 2,ok\n"), "Not used: \"Mood\"."));
}

TEST_CASE("a line of one result again and again is so many rounds") {
  CHECK(Read("Results\n闲家 庄家 庄家\n闲家 闲家 闲家\n和局 ? 庄家\n").rounds.size() == 9);
}

TEST_CASE("a column of gains is checked, whatever its name, though no bet was lost") {
  CHECK(Read("Winner,Bet,Stake,Chips moved\n" + repeated("P,Player,25,25\nB,Banker,20,19\n", 3))
            .reading.ledger.checked.payouts == 6);
}

TEST_CASE("a column that holds only its own name is no round's id") {
  CHECK(Read("Hand,Bet,Stake,Winner\nHand,Banker,10,B\n").rounds.size() == 1);
}

TEST_CASE("totals prove an overlap of a few rounds from the start of a shoe") {
  const std::string start = "Shoe,Hand,Player total,Banker total\n2,1,8,1\n2,2,9,4\n2,3,2,3\n";
  CHECK(Read(start + "\n" + start + "2,4,7,4\n").brief() == "8/1 p; 9/4 p; 2/3 b; 7/4 p");
}

TEST_CASE("the shoe and the round place winners alone, in exports that are pasted newest first") {
  const std::string header = "Shoe,Hand,Winner\n";
  CHECK(Read(header + "2,1,P\n2,2,B\n2,3,T\n" + header + "1,1,B\n1,2,B\n2,1,P\n2,2,B\n").brief() ==
        "b; b | p; b; t");
}

TEST_CASE("a card in JSON may be under any key, and a time is no hand") {
  CHECK(Read(R"([{"PlayerCards":[{"CardName":"Ks","CardValue":10},{"CardName":"8c","CardValue":8}],)"
             R"("BankerCards":[{"CardName":"As","CardValue":11},{"CardName":"6d","CardValue":6}]}])")
            .brief() == "KS 8C/AS 6D p");
  CHECK(contains(Read("Player,Banker\nK 8,5 2\n06:00:00,5 2\n").problems.at(0).message,
                 "A spreadsheet may have"));
}

TEST_CASE("a web page's or a forum's tags are no results") {
  for (const char* file :
       {"Round,Winner\n1,<b>Banker</b>&nbsp;\n2,Player\n3,Player\n4,Tie\n",
        "<p>Banker</p>\n<p>Player</p>\n<p>Player</p>\n<p><b>Tie</b></p>\n",
        "[color=red][b]B[/b][/color] [b]P P[/b] T\n", "<i class=\"b\">B</i> <i class=\"p\">P</i> P T\n",
        "[B] [P] [P] [T]\n", "[b] [p] [p] [t]\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; t");
  }
}

TEST_CASE("results in a last line that looks like a header are not dropped") {
  const Read read("Round,Winner\n1,B\n2,P\n3,P\nWinner,P,B,P,T,B\n");
  CHECK((read.rounds.size() == 8 || !read.problems.empty()));
}

TEST_CASE("an unknown name for one side is asked about, and the known names keep their meaning") {
  for (const std::string name : {"guest", "the other lot"}) {
    std::string text = "Round,Winner\n";
    for (int round = 1; round <= 20; ++round)
      text += std::to_string(round) + "," +
              (round % 10 == 0  ? "Tie"
               : round % 3 == 0 ? "Banker"
                                : name) +
              "\n";
    const Read read(text);
    REQUIRE(read.reading.question);
    REQUIRE(read.reading.question->answers.size() == 1);
    CHECK(read.reading.question->answers[0].told.codes == "banker=banker," + name + "=player,tie=tie");
  }
}

TEST_CASE("each block has its own initials, also after a round's number") {
  std::string text = "Ronda|Banca puntos|Jugador puntos\n";
  for (int round = 1; round <= 410; ++round)
    text += std::to_string(round) + (round % 3 == 0 ? "|8|7\n" : "|2|6\n");
  CHECK(Read(text + "\nRonda|Ganador\n411|J\n412|E\n413|B\n414|J\n415|B\n")
            .brief()
            .ends_with("; p; t; b; p; b"));
  CHECK(Read("Results\n1: E\n2: P\n3: B\n4: B\n5: P\n").brief() == "t; p; b; b; p");
}

}  // namespace
}  // namespace baccarat::history
