// Sheets that look like a plain history and are something else.
#include "import/limits.hpp"
#include "reading.hpp"

using namespace baccarat::history;

TEST_CASE("a betting log gives the winner from the bet and its result") {
  const std::string rows =
      "1,Player,Win\n2,Banker,Loss\n3,Banker,Win\n4,Player,Loss\n5,Player,Push\n6,Tie,Win\n";
  for (const std::string header : {"Hand,Bet,Result\n", "Hand,Side,Result\n", "Hand,My pick,W/L\n", ""}) {
    INFO(header);
    const Read read(header + rows);
    CHECK(read.brief() == "p; p; b; b; t; t");
    CHECK(contains(read.all_notes(), "worked out from the bet"));
  }
  CHECK(Read(R"({"bet":"banker","result":"lost"})"
             "\n"
             R"({"bet":"banker","result":"won"})")
            .brief() == "p; b");
  CHECK(Read("Bet,Result\nB,Push\nP,Push\nP,L\n").brief() == "t; t; b");
  CHECK(Read("Bet,Winner,Result\nP,B,Loss\nP,P,Win\n").brief() == "b; p");
  CHECK(Read("Hand,Side,Mine\n1,Banker,Lost\n2,Tie,Push\n3,Player,Won\n").brief() == "b; t; p");

  CHECK(Read("Hand,Side,Result,Profit\n21,Player,Lost,25\n22,Banker,Tie,25\n23,Player,Won,25\n24,Banker,Won,"
             "25\n")
            .brief() == "b; t; p; b");
  CHECK(Read("Player wins\nBanker lost\nBanker wins\n").problems.size() == 1);

  const Read lost_tie("Bet,Result\nPlayer,Win\nTie,Loss\nBanker,Win\n");
  REQUIRE(lost_tie.problems.size() == 1);
  CHECK(contains(lost_tie.problems[0].message, "does not say which hand won"));
}

TEST_CASE("a side beside won and lost is refused unless something says that it was backed") {
  const std::string file = "Hand,Side,Result\n1,Player,Won\n2,Banker,Lost\n";
  CHECK(Read(file).reading.question);
  CHECK(Read(file).reading.columns == "round=1,bet=2,bet-result=3");
  CHECK(Read(file, "bet=2,bet-result=3").brief() == "p; p");
  CHECK(Read(file, "winner=2").brief() == "p; b");
  CHECK(contains(Read("Hand,Bet\n1,Player\n2,Banker\n").brief(), "a bet need not have won"));
  CHECK(Read("Hand,Bet\n1,Player\n2,Banker\n", "winner=2").brief() == "p; b");
}

TEST_CASE("bets with no results are never read as winners") {
  for (const char* file :
       {"Hand,Bet,Result\n1,Banker,\n2,Player,\n", "Hand,Side,Winner\n1,Banker,\n2,Player,\n",
        "Hand,Bet,Stake,Result\n1,Banker,10,\n2,Player,5,\n", "Bet\nBanker\nPlayer\n",
        R"({"bets":["B","P"]})"}) {
    INFO(std::string(file));
    CHECK(Read(file).rounds.empty());
    CHECK(contains(Read(file).brief(), "a bet need not have won"));
  }
  CHECK(Read("Hand,Side,Winner\n1,Banker,\n2,Player,\n", "winner=2").brief() == "b; p");
  CHECK(Read("My last shoe\nBanker\nPlayer\n").brief() == "b; p");
}

TEST_CASE("a betting log is read from JSON of any shape") {
  const std::string bets = R"([{"bet":"banker","result":"lost"},{"bet":"tie","result":"won"},)"
                           R"({"bet":"player","result":"push"},{"bet":"banker","result":"won"}])";
  for (const std::string& file :
       {bets, "```json\n" + bets + "\n```\n", R"({"date":"Friday","bets":)" + bets + "}",
        std::string(R"({"bet":["banker","tie","player","banker"],"result":["lost","won","push","won"]})"),
        std::string(R"({"bets":["B","T","P","B"],"winners":["P","T","T","B"]})")}) {
    INFO(file);
    CHECK(Read(file).brief() == "p; t; t; b");
  }
  CHECK(Read(R"({"bets":[{"bet":"B","stake":5,"result":"lost"},{"bet":"B","stake":5,"result":"won"}]})")
            .brief() == "p; b");
  CHECK(Read(R"([{"side":"banker","result":"lost"},{"side":"player","result":"push"}])").brief() == "p; t");
  CHECK(
      Read(
          R"([{"sides":[{"side":"player","total":7,"result":"won"},{"side":"banker","total":3,"result":"lost"}]}])")
          .brief() == "7/3 p");
  CHECK(Read(R"({"bets":[{"bet":"banker","result":"lost"}],"rounds":[{"winner":"P"}]})").brief() == "p");
}

TEST_CASE("a list of bets of any length is not counted with the rounds that follow it") {
  for (const std::string bet : {R"({"bet":"banker","result":"lost"})", R"("banker")"}) {
    INFO(bet);
    std::string bets = R"({"bets":[)" + bet;
    for (const std::size_t bytes : {std::size_t{50}, 3 * sample_bytes}) {
      while (bets.size() < bytes) bets += "," + bet;
      const Read read(bets + R"(],"rounds":[{"winner":"T"},{"winner":"B"}]})");
      REQUIRE(read.rounds.size() == 2);
      CHECK(read.brief() == "t; b");
    }
  }
}

TEST_CASE("a betting log longer than the sample is read whole") {
  const std::size_t count = sample_bytes / 10;
  std::string log = R"({"bets":[{"bet":"banker","result":"won"})";
  for (std::size_t i = 1; i < count; ++i) log += R"(,{"bet":"banker","result":"lost"})";
  CHECK(Read(log + "]}").rounds.size() == count);
}

TEST_CASE("a column or a row to each shoe") {
  for (const char* file :
       {"Shoe 1,Shoe 2\nB,P\nP,T\nB,\n", "Friday\nHand;Shoe 1;Shoe 2\n1;B;P\n2;P;T\n3;B;\n",
        "Shoe,Date,1,2,3\n1,3/4/24,B,P,B\n2,3/4/24,P,T,\n",
        "Shoe\tHand 1\tHand 2\t\nA\tB\tP\tB\nB\tP\tT\t\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; b | p; t");
  }
  CHECK(Read("Shoe 1,Shoe 2\nB,P\nP,X\n").brief() == "b; p | p; ? !4:3");

  std::string too_long = "Hand,Shoe 1,Shoe 2\n";
  for (std::size_t i = 0; i < sample_rows; ++i) too_long += i % 2 == 0 ? "1,B,P\n" : "2,P,B\n";
  const Read long_shoes(too_long);
  REQUIRE(long_shoes.rounds.size() == 2 * sample_rows);
  CHECK(long_shoes.rounds[sample_rows - 1].shoe == 1);
  CHECK(long_shoes.rounds[sample_rows].shoe == 2);
  CHECK(Read("Hand,Monday,Tuesday\n1,B,P\n2,P,P\n3,B,T\n").reading.question);
}

TEST_CASE("tables side by side are read in turn, or refused with their columns if nothing parts them") {
  CHECK(Read("Friday,,,,Saturday\nHand,Bet,Winner,,Hand,Bet,Winner\n1,B,P,,1,P,T\n2,B,B,,2,P,B\n3,P,P\n")
            .brief() == "p; b; p | t; b");
  const Read read("Player,Banker,Note,Player,Banker\nK 8,5 2,,4 3,J 7\n");
  CHECK(contains(read.brief(), "side by side"));
  CHECK(contains(read.brief(), "\"Banker\" (column 2) and \"Banker\" (column 5)"));
}

TEST_CASE("stakes and running counts under Player and Banker are no totals") {
  const std::string stakes =
      "Player,Banker,Tie,Result\n0,5,0,P\n5,0,0,B\n0,5,0,B\n5,0,0,T\n0,5,0,B\n5,0,0,P\n";
  const std::string counts =
      "Winner,Player,Banker,Tie\nP,1,0,0\nB,1,1,0\nB,1,2,0\nT,1,2,1\nB,1,3,1\nP,2,3,1\n";
  for (const std::string& file : {stakes, counts}) {
    CHECK(Read(file).brief() == "p; b; b; t; b; p");
    CHECK(contains(Read(file).all_notes(), "not taken as totals"));
  }
  const std::string unsure = "Player,Banker,Result\n0,5,P\n5,0,B\n0,5,B\n5,0,T\n0,5,B\n5,0,P\n";
  CHECK(contains(Read(unsure).brief(), "may be stakes or counts"));
  CHECK(Read(unsure, Read(unsure).reading.question->answers.at(0).told).brief() == "p; b; b; t; b; p");
  CHECK(Read(stakes, "player=1,banker=2").problems.size() == 3);
  CHECK(Read("Player,Banker,Result\n8,5,P\n5,7,B\n0,5,B\n5,5,T\n0,5,P\n9,0,P\n").problems.size() == 1);
}

TEST_CASE("third cards beside totals make no hands") {
  const Read read("Player total,Player 3rd card,Banker total,Banker 3rd card\n6,,4,J\n9,6,1,7\n");
  CHECK(read.brief() == "6/4 p; 9/1 p");
  CHECK(contains(read.all_notes(), "not checked"));
}

TEST_CASE("a score beside the winner gives the totals, and a pay does not") {
  CHECK(Read("Crown, Friday\n1. Player 6-4\n2. Banker 6-7\n3. Tie 7-7\n").brief() == "6/4 p; 6/7 b; 7/7 t");
  CHECK(Read("Winner\nBanker wins 9 over 2\nTie 8:1\nTie 7-5\n").brief() == "2/9 b; t; 7/5 p !3:4");
}

TEST_CASE("a side that lost is never taken for the winner") {
  const Read read("Hand,Winner\n1,P\n2,B\n3,player won!\n4,Banker lost\n5,B (natural)\n6,Player pair\n");
  CHECK(read.reading.columns == "round=1,winner=2");
  REQUIRE(read.problems.size() == 2);
  CHECK(contains(read.problems[0].message, "\"Banker lost\""));
}

TEST_CASE("a line that names both sides gives the one that won") {
  for (const char* file :
       {"Banker beats Player\nPlayer beat Banker\n",

        "Banker wins against Player\nPlayer wins over Banker\n",
        "Player loses to Banker\nBanker lost against Player\n",
        "Player is beaten by Banker\nBanker was defeated by Player\n", "Winner\nBanker beats Player\nP\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p");
  }
  CHECK(Read("1. Banker defeats Player 8-3\n2. Banker lost to Player 2-9\n").brief() == "3/8 b; 9/2 p");
  CHECK(Read("Banker K 8 beats Player 5 2\nBanker beats Player 8-3\n").brief() == "5 2/K 8 b; 3/8 b");
  CHECK(Read("Banker beats Player 8 to 3\nPlayer beats Banker 9 to 2\n").brief() == "3/8 b; 9/2 p");
  CHECK(Read("Banker 3 beats Player 8\n").problems.size() == 1);
  CHECK(Read("Player K 8, my bet lost, Banker 5 2\n").brief() == "K 8/5 2 p");
}

TEST_CASE("no winner is cut out of words that are not understood") {
  for (const char* file :
       {"Banker routs Player\nPlayer routs Banker\n", "Banker against Player\nPlayer against Banker\n",
        "Banker loses\nPlayer loses\n", "not Banker\nnot Player\n", "bet Banker\nbet Player\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).rounds.empty());
  }
  CHECK(Read("12:01 Crown Banker\n12:02 Crown Player\n").brief() == "b; p");
}

TEST_CASE("French and German court cards, cards run together, and talk after the winner") {
  CHECK(Read("Joueur;Banque\nV♥ 6♥;D♦ 7♣\nR♠ 9♦;B♣ 2♥\n").brief() == "JH 6H/QD 7C b; KS 9D/JC 2H p");
  CHECK(Read("Player,Banker\n24,77J\nJ6,A6\nTAT,59\nK8,Q2\n").brief() ==
        "2 4/7 7 J p; J 6/A 6 b; T A T/5 9 b; K 8/Q 2 p");
  CHECK(Read("Sam: P J 6 / B 4 3 - banker, I bet banker 25\nSam: P J 8 / B J T - player, I bet tie 5\n")
            .brief() == "J 6/4 3 b; J 8/J T p");
}

// The lists hold whole files, and the long ones are split over lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
TEST_CASE("the winners are found beside other columns that name them") {
  for (const char* file :
       {"Hand,Actual,,Result,Count\n1,B,,B,4\n2,B,,P,3\n3,T,,T,1\n4,P\n5,P\n6,B\n7,P\n8,B\n",
        ",Winner,,\nHand,Player,Banker,Tie\n1,,x,\n2,,x,\n3,,,x\n4,x,,\n5,x,,\n6,,x,\n7,x,,\n8,,x,\n",
        "Step,Outcome\n1,B\n2,B\n3,T\n2,P\n2,P\n1,B\n2,P\n1,B\n",
        "+/-,Outcome\n-1,B\n-1,B\n0,T\n+1,P\n+1,P\n-1,B\n+1,P\n-1,B\n",
        "Hand,P,B\n1,,B\n2,,B\n3,T,T\n4,P,\n5,P,\n6,,B\n7,P,\n8,,B\n",
        "Your bet,Winning bet\nP,B\nB,B\nB,T\nB,P\nP,P\nP,B\nP,P\nB,B\n",
        "Streak #,Side,Length\n1,B,2\n2,T,1\n3,P,2\n4,B,1\n5,P,1\n6,B,1\n",
        "id,ts,result\n1,20:01,B\n2,20:02,B\n3,20:03,T\n4,20:04,P\n5,20:05,P\n6,20:06,B\n7,20:07,P\n8,20:08,"
        "B\n",
        "序号,庄,闲,和\n1,√,,\n2,√,,\n3,,,√\n4,,O,\n5,,O,\n6,√,,\n7,,√,\n8,√,,\n",
        "Hand,Winner\n1,B\n2,B\n3,T\n4,P\n5,P\n6,B\n7,P\n8,B\n\nHand,Bet "
        "on,Amount\n2,Banker,25\n4,Banker,25\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; b; t; p; p; b; p; b");
  }
  CHECK(Read("  hand  player  banker\n0    1       2       5\n1    2       9       7\n").brief() ==
        "2/5 b; 9/7 p");
  CHECK(
      Read("When,Bet,Score\n20:01,Player,Player 4 - 5 Banker\n20:02,Banker,Player 9 - 9 Banker\n").brief() ==
      "4/5 b; 9/9 t");
  CHECK(Read("Hand,Side,Card 1,Card "
             "2,Result\n1,Player,8C,KD,Win\n,Banker,5S,2D,Lose\n2,Player,KH,7C,Lose\n,Banker,5C,4S,Win\n")
            .rounds.size() <= 2);
}

TEST_CASE("no round of JSON is lost to its key, and no line of a log is taken for one") {
  CHECK(Read(R"({"-Na1c2":{"winner":"B"},"-N18a091b12ab":{"winner":"P"},"-NxYzAbQwErTy":{"winner":"T"}})")
            .brief() == "b; p; t");
  CHECK(Read(R"({"legend":{"1":"Banker","2":"Player","3":"Tie"},"rounds":[{"r":1},{"r":2},{"r":1}]})")
            .rounds.empty());
  CHECK(Read("socket opened\n{\"winner\":\"B\"}\n{\"winner\":\"P\"}\n").brief() == "b; p");
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("home-made names and helper columns add no round, and turn none round") {
  for (const char* file : {
           "Hands ago,Winner\n0,P\n1,T\n2,B\n3,B\n",
           "把数,赢\n第4把,闲\n第3把,和\n第2把,庄\n第1把,庄\n",
           "#,🔴 Banker,🔵 Player,🟢 Tie,guess\n1,✔,,,P\n2,✔,,,P\n3,,,✔,B\n4,,✔,,B\n",
           "Hand,Who,Streak\n1,B,1\n2,B,2\nHand,Who,Streak\n3,T,1\n4,P,1\n",
           "Deal,B/P/T,B so far\n1,B,1\n2,B,2\n3,T,2\n4,P,2\n",
           "Pick,Came\nP,B\nB,B\nB,T\nB,P\n",
           "Dave,Sue,Real result\nP,P,B\nB,P,B\nB,P,T\nB,B,P\n",
           "No.,Result,,\n1,B,,庄 Banker,2\n2,B,,闲 Player,1\n3,T,,和 Tie,1\n4,P\n",
           " #   P   B   T\n 1       X\n 2       X\n 3           X\n 4   X\n",
           R"({"app":"Tracker","shoe":"BBTP"})",
       }) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; b; t; p");
  }
}

TEST_CASE("a tally in JSON is not taken for the only round") {
  const Read read(
      R"({"hands":[{"me":"B","it":"P"},{"me":"P","it":"P"},{"me":"B","it":"B"}],"end":{"B":1,"P":2}})");
  CHECK(read.rounds.empty());
  CHECK(read.reading.question);
}
