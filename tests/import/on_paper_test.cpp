// Files that are laid out as on paper: in panels, along the page, in streaks or with ditto marks.

#include "reading.hpp"

namespace baccarat::history {
namespace {

TEST_CASE("numbered panels side by side are one list") {
  const std::string_view in_order = "b; p; p; t; b; b; p";
  CHECK(Read("No,Result,,No,Result\n1,B,,5,B\n2,P,,6,B\n3,P,,7,P\n4,T,,8,\n").brief() == in_order);
  CHECK(Read("1. Banker\t4. Tie\t7. Player\n2. Player\t5. Banker\n3. Player\t6. Banker\n").brief() ==
        in_order);
  CHECK(Read("No,Result,No,Result,Note\n1,B,5,B,\n2,P,6,B,late\n3,P,7,P,\n4,T,8,,\n").brief() == in_order);
  CHECK(Read("1 B    5 B\n2 P    6 B\n3 P    7 P\n4 T\n").brief() == in_order);
  CHECK(Read("Card\nNo,P,B,T,No,P,B,T\n1,,x,,5,,x,\n2,x,,,6,,x,\n3,x,,,7,x,,\n4,,,x,8,,,\n").brief() ==
        in_order);
}

TEST_CASE("a problem in a later panel has its own round and line") {
  const Read read(
      "#;Player;Banker;Result;#;Player;Banker;Result\n1;7;5;P;4;2;9;B\n2;3;3;T;5;8;1;B\n3;0;6;B;6;9;4;P\n");
  CHECK(read.brief() == "7/5 p; 3/3 t; 0/6 b; 2/9 b; 8/1 p; 9/4 p !5:3");
  CHECK(contains(read.all_notes(), "panels"));
}

TEST_CASE("panels whose numbers do not join up lose no result unseen") {
  const Read read(
      "1. Player\t15. Banker\t29. Player\n2. Banker\t16. Banker\t30. Player\n3. Tie\t17. Player\t31. Tie\n");
  CHECK((read.rounds.size() == 9 || read.reading.failure || !read.problems.empty()));
}

TEST_CASE("a sheet may have a round to each column") {
  CHECK(Read("Round,1,2,3,4\nPlayer,7,3,0,8\nBanker,5,3,6,1\nWinner,P,T,B,B\n").brief() ==
        "7/5 p; 3/3 t; 0/6 b; 8/1 p !4:5");
  CHECK(Read("Friday\nHand,1,2,3\nResult,B,P,P\n\nHand,4,5,6\nResult,T,B,B\n").brief() == "b; p; p; t; b; b");
  CHECK(Read("Hand,1,2,3,4\nResult,B,P,P,T\nMy bet,P,P,B,B\n").brief() == "b; p; p; t");
  CHECK(Read("Player,x,,x,,,,x,,x,x\nBanker,,x,,,x,x,,x,,\nTie,,,,x,,,,,,\n").brief() ==
        "p; b; p; t; b; b; p; b; p; p");
}

TEST_CASE("two rounds that start with their winners are not turned on their side") {
  CHECK_FALSE(contains(Read("Player,7,5,2\nBanker,3,9,2\n").all_notes(), "Each column"));
  CHECK(Read("T;B;T;B;P;P;B;P;B;B;(wow!)\nP;P;B;B;P;B;B;B;P;T\nB;P;B;T;B;B;P;B;B;B\n")
            .brief()
            .starts_with("t; b; t; b; p"));
}

TEST_CASE("totals that count on by chance are no panel") {
  CHECK(Read("Hand,Player,Banker\n1,2,4\n2,9,5\n3,7,6\n5,1,0\n6,8,3\n").brief() ==
        "2/4 b; 9/5 p; 7/6 p; 1/0 p; 8/3 p");
}

TEST_CASE("ticks need no numbers beside them") {
  CHECK(Read("Player,Banker,Tie\nx,,\n,x,\nx,,\n,,x\n").brief() == "p; b; p; t");
}

TEST_CASE("a ditto mark is the cell above it") {
  for (const std::string mark : {"〃", "''", "Ditto", "\"\"\"\""})
    CHECK(Read("Round,Winner\n1,Banker\n2," + mark + "\n3," + mark + "\n4,Player\n").brief() == "b; b; b; p");
  CHECK(Read("1. Banker\n2. \"\n3. Player\n4. \"\n").brief() == "b; b; p; p");
}

TEST_CASE("streaks may be written with their lengths, and end in a short line") {
  const std::string first = "b; b; p; b; b; b; t; p; p; b; p";
  CHECK(Read("2B, 1P, 3B, 1T, 2P, 1B, 1P\n").brief() == first);
  CHECK(Read("B2 P1 B3 T1 P2 B1 P1\nB2 P1 B1\n").brief() == first + "; b; b; p; b");
  // It may as well be a tally, and is a problem as one.
  CHECK(Read("B2 P1 B3 T1 P2 B1 P1\nB2 P3\n").brief() == first + " !11:2");
  CHECK(Read("2B P 3B T 2P B P\n3B\n").brief() == first + "; b; b; b");
  CHECK(Read("B7 P9 B8 T6 P8 B9 P7\n").brief() == "b; p; b; t; p; b; p");
}

TEST_CASE("a data frame has no name over the numbers of its rows") {
  CHECK(
      Read("  winner player banker\n1 Player      7      5\n2    Tie      3      3\n3 Banker      0      6\n")
          .brief() == "7/5 p; 3/3 t; 0/6 b");
}

TEST_CASE("a grid that is called a road is asked about, and read down its columns") {
  const auto answered = [](const std::string& file) {
    const Read asked(file);
    REQUIRE(asked.reading.question);
    std::string letters;
    for (const LoggedRound& round : Read(file, asked.reading.question->answers.at(0).told).rounds)
      letters += round.noted.winner() ? name(*round.noted.winner())[0] : '?';
    return letters;
  };
  CHECK(answered("Bead plate\nB P T\nB P B\nP B B\nP P P\nB T P\nB B P\n") == "bbppbbppbptbtbbppp");
  CHECK(answered("珠盤路\n莊,閒,和,,莊,4\n莊,閒,莊,,閒,3\n閒,莊,和,,和,2\n") == "bbpppbtbt");
  CHECK(answered("Big road\nB P B P\nB . B .\nB . . .\nB . . .\nB . . .\nB B B .\n") == "bbbbbbbbpbbp");
  CHECK(answered("Bead plate\n\nB P T\n\nB P B\n\nP B B\n") == "bbpppbtbb");
  CHECK(answered("大路\nP,B,P,B,P,B,P\n,B\n,B\n,B\n,B\n,B\n,B\n") == "pbbbbbbbpbpbp");
  const std::string plate =
      "B,P,B,P,B,P,T\nB,P,B,P,B,P,T\nB,P,B,P,B,P,T\nB,P,B,P,B,P,T\nB,P,B,P,B,P,T\nP,P,B,P,B,P,T\n";
  const std::string once = answered("Bead plate\n" + plate);
  CHECK(answered("Bead plate\n" + plate + "\n" + plate) == once + once);
  CHECK(Read("Hand,Winner,,Bead plate,\n1,P,,P,B\n2,B,,B,B\n3,B,,,\n4,B,,,\n").brief() == "p; b; b; b");
}

TEST_CASE("two ditto marks side by side are no quoted comma, unless the row has a cell for that") {
  const Read read("Hand,Winner,Bet,Stake,Net\n1,B,B,10,9.5\n2,\",\",10,9.5\n3,P,\",20,-20\n");
  CHECK(read.brief() == "b; b; p");
  CHECK(read.reading.ledger.checked.payouts == 3);
  CHECK(Read("Round,Tags,Winner\n1,a,B\n2,\",\",P\n").brief() == "b; p");
}

TEST_CASE("two ditto marks do not quote what lies between them") {
  for (const char* file : {"Round,Winner\n1,Banker\n2,\"\n3,Player\n4,\"\n5,Tie\n",
                           "Winner,Dealer\nB,Ann\nB,\"\nP,\"\nP,\"\nT,Bo\n", "Winner\nB\n\"\nP\n\"\nT\n"})
    CHECK(Read(file).brief() == "b; b; p; p; t");
  CHECK(Read("Winner,Note\nB,\"late,\nP\"\nT,\n").brief() == "b; t");
  CHECK(Read("Round,Note,Winner\n1,\"\nnew dealer\n\",B\n2,\",vip,\",T\n").brief() == "b; t");
}

TEST_CASE("a sheet with a column to each round may have a margin") {
  CHECK(Read(",Friday\n,Game,1,2,3\n,P score,4,3,7\n,B score,7,5,0\n,Winner,b,b,p\n").brief() ==
        "4/7 b; 3/5 b; 7/0 p");
}

TEST_CASE("any of its titles may call a grid a road, and dashes between results are no holes in one") {
  const Read road("Date:;17/12/2025\nBead plate\nP;B;B\nP;B;P\nB;B;T\nP;P;B\nP;P;B\nB;P;B\n");
  CHECK(road.reading.question.value().answers.at(0).told.columns == "bead-plate");
  CHECK(Read("Player - Banker - Player\nTie - Player - Banker\nPlayer\n").brief() == "p; b; p; t; p; b; p");
}

}  // namespace
}  // namespace baccarat::history
