// Results that are written as a list, with words, numbers or markup between them.

#include <doctest/doctest.h>

#include <string>

#include "reading.hpp"

namespace baccarat::history {
namespace {

TEST_CASE("the same words between all the results of a line only join them") {
  for (const char* file :
       {"B then P then P then T then B\n", "Banker, then Player, then Player\nTie, then Banker\n",
        "Banker luego Player luego Player luego Tie luego Banker\n", "B<br>P\nP<br/>T<br />B\n",
        "Hand 1: B Hand 2: P Hand 3: P Hand 4: T Hand 5: B\n", "第1局庄 第2局闲 第3局闲 第4局和 第5局庄\n",
        "Winner: B, Winner: P, Winner: P\nWinner: T, Winner: B\n", "B and P and P and T and B\n",
        "banker, player then player\ntie, banker\n", "banker, player, player, tie and banker\n",
        "Banker won\nPlayer won\nPlayer won\nTie\nBanker won\n", "<li>B <li>P <li>P <li>T <li>B\n",
        R"(B\nP\nP\nT\nB)", R"(B\tP\tP\tT\tB)", R"(b\p\p\t\b)"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; t; b");
  }
}

TEST_CASE("several results among other words never pass for one round") {
  for (const std::string line :
       {"Banker at first and then Player and once more Player", "B at first and then P and once more P",
        "Winner: B, next winner: P, and then the winner: P", "B then 6-4 P",
        "Hand 9: B Hand 8: P Hand 7: P"}) {
    for (const std::string above : {"", "B\nP\nB\nB\n", "Round,Winner\n1,B\n2,P\n3,B\n4,"}) {
      INFO(above, line);
      const Read read(above + line + "\n");
      CHECK((read.reading.failure || !read.problems.empty()));
    }
  }
}

TEST_CASE("a line may hold several rounds with their hands") {
  for (const std::string_view separator : {", ", "; ", " | ", "\t"}) {
    const auto line = [separator](std::vector<std::string_view> rounds) {
      return join(rounds, separator) + "\n";
    };
    INFO(separator);
    CHECK(Read(line({"Player 7-4", "Banker 9-0", "Tie 6-6"}) + line({"Banker 8-3", "Banker 2-1"})).brief() ==
          "7/4 p; 0/9 b; 6/6 t; 3/8 b; 1/2 b");
    CHECK(Read(line({"Player (8-7)", "Banker (4-8)", "Tie (0-0)"}) + line({"Banker (3-6)", "Banker (7-8)"}))
              .rounds.size() == 5);
    CHECK(Read(line({"P: 9D JS B: 8S 3H", "P: KH 10C B: 4S 5H"})).brief() == "9D JS/8S 3H p; KH TC/4S 5H b");
  }
}

TEST_CASE("a hand or a winner is never replaced by the next in its line") {
  for (const std::string line :
       {"P: 9D JS B: 8S 3H P: KH 10C B: 4S 5H", "Player wins 8 to 2. Player wins 6 to 4",
        "bet P, result P. bet P, result B", "P0 B8 P9 B7 P8 B6"}) {
    INFO(line);
    const Read read(line + "\n" + line + "\n");
    CHECK((read.reading.failure || !read.problems.empty()));
  }
}

TEST_CASE("further rounds in a line are not taken for its bets, nor a line of totals for a remark") {
  for (const char* file : {"Player wins 8 to 2. Banker wins 6 to 4. Banker wins 7 to 0\n"
                           "Banker wins 9 to 7. Player wins 7 to 0. Player wins 8 to 6\n"
                           "Player wins 9 to 7. Banker wins 9 to 1. Player wins 7 to 2\n"
                           "Player wins 9 to 3. Banker wins 8 to 3. Banker wins 6 to 0\n",
                           "P0 B2 P1 B4 P2 B8\nP7 B2 P6 B8 P8 B5\nP5 B6 P4 B8 P9 B0\n"}) {
    INFO(std::string(file));
    const Read read(file);
    CHECK((read.reading.failure || !read.problems.empty()));
  }
}

TEST_CASE("a winner that is said again in other words is one round") {
  CHECK(Read("Player: 9H KS, Banker: 2C 3D. Player wins! Player wins $5.\n").brief() == "9H KS/2C 3D p");
  CHECK(Read("Player: 9H KS\nBanker: 2C 3D\nPlayer wins! Player wins $25.\n").brief() == "9H KS/2C 3D p");
  CHECK(Read("Player: 9H KS\nBanker: 4C 5D\nWinner: Tie, result: push\n").brief() == "9H KS/4C 5D t");
}

TEST_CASE("a tag is no result, wherever it is closed") {
  for (const char* file : {"[b]\nMy shoe\n[/b]\nB P P T\n", "[center][B]Friday\nB P P\nT[/B][/center]\n",
                           "<p>B\n<p>P\n<p>P\n<p>T\n", "<b>\nB P P T\n</b>\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; t");
  }
}

TEST_CASE("words that have a round's place in a numbered list are a round with a problem") {
  for (const char* file :
       {"1. void\n2. B\n3. P\n4. no idea\n5. ??\n6. T\n7. B\n8. P\n9. B\n10. B\n",
        "1 n/k\n2 B\n3 P\n4 Bnaker\n5 misdeal\n6 T\n7 B\n8 P\n9 B\n10 B\n",
        "Hand 1: void\nHand 2: B\nHand 3: P\nHand 4: void\nHand 5: ?\nHand 6: T\nHand 7: B\nHand 8: P\n"
        "Hand 9: B\nHand 10: B\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "?; b; p; ?; ?; t; b; p; b; b !1:1 !4:4 !5:5");
  }
  CHECK(Read("1. B\n2. P\n3. P\n4.\n5. -\n\n1. bring cash\n2. go home\n").brief() == "b; p; p");
  CHECK(Read("2 hours at the table\n1. B\n2. P\n3. P\n").brief() == "b; p; p");
  CHECK(Read("21:59 Banker\n22:00 break\n22:15 Player\n22:16 Player\n").brief() == "b; p; p");
}

TEST_CASE("a table with more unreadable winners than results is not read as its results alone") {
  CHECK(Read("Hand Who won\n1 B\n2 P\n3 void\n4 zz\n5 P\n6 void\n7 B\n").reading.failure);
  CHECK(Read("#;Result\n1;xx\n2;no idea\n3;xx\n4;Banker\n").reading.failure);
}

}  // namespace
}  // namespace baccarat::history
