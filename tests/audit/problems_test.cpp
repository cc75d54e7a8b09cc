#include "import/limits.hpp"
#include "import/reading.hpp"
#include "rules/drawing.hpp"

using namespace baccarat;
using namespace baccarat::history;

namespace {

const std::string header = "player,banker,player total,banker total,winner\n";
const std::string good = "9 2 4,8 7 2,5,7,B\n";

// The problems of one row between two good ones.
std::string messages_of(const std::string& row) {
  const Read read(header + good + row + "\n" + good);
  CHECK(read.rounds.back().line == 4);
  std::string text;
  for (const Problem& problem : read.problems) {
    CHECK(problem.round == 2);
    CHECK(problem.line == 3);
    append_part(text, problem.message);
  }
  return text;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE("a wrong draw, total or winner is reported with its rule, and reading goes on") {
  CHECK(messages_of("K 2,K 7,,,") ==
        "Wrong draw: Player stood on 2, and must draw. Player draws on 0 to 5. "
        "Who should have won depends on the missing card.");
  CHECK(messages_of("2 K 6,6 K,,,") ==
        "Wrong draw: Banker stood on 6, and must draw. Banker on 6 draws when Player’s third card is worth 6 "
        "or 7. That card is worth 6. Who should have won depends on the missing card.");
  CHECK(messages_of("K 2 3,4 4,,,") ==
        "Wrong draw: Player drew on 2, and must stand. Banker has a natural 8, and after a natural nobody "
        "draws. That did not change who won: by the rules, these cards give Player 2 and Banker 8.");
  CHECK(messages_of("K 6,K 7 5,,,")
            .ends_with("That changed who won: by the rules, these cards give Player 6 and Banker 7."));
  // The card that one hand took was due to the other.
  CHECK(messages_of("K 6 4,K 5,,,")
            .ends_with("did not change who won: by the rules, these cards give Player 6 and Banker 9."));
  CHECK(messages_of("K 5,K 7 3,,,")
            .ends_with("did not change who won: by the rules, these cards give Player 8 and Banker 7."));
  CHECK(messages_of("9 2 4,8 7 2,6,7,B") ==
        "Wrong total: the file says 6, but Player has 9 + 2 + 4 = 15, worth 5.");
  CHECK(messages_of("9 2 4,8 7 2,15,17,B").empty());
  CHECK(contains(messages_of("9 2 4,8 7 2,5,7,P"),
                 "Wrong winner: the file says Player, but Player has 5 and Banker 7."));
  CHECK(contains(messages_of(",,6,6,B"), "both hands have 6"));
  CHECK(contains(messages_of("2 2 A A,K 7,,,B"), "No hand gets a fourth card."));
  CHECK(contains(messages_of("K,K 7,,,B"), "Player has only one card"));
}

TEST_CASE("of every way to end a round, only the one that the rules give passes") {
  std::string file = "player,banker\n";
  std::vector<bool> right;
  for (int code = 0; code < 4000; ++code) {
    const auto card = [](int value) { return Card{value == 0 ? Rank::king : static_cast<Rank>(value)}; };
    Round round;
    for (const int value : {0, code % 10}) round.player.add(card(value));
    for (const int value : {0, code / 10 % 10}) round.banker.add(card(value));
    std::vector<Card> shoe{round.player[0], round.banker[0], round.player[1], round.banker[1]};
    for (const Side side : both_sides) {
      if ((code / 1000 >> static_cast<int>(side) & 1) != 0)
        round[side].add(shoe.emplace_back(card(code / 100 % 10)));
    }
    right.push_back(play_round(shoe) == round);
    file += to_text(round.player.cards()) + "," + to_text(round.banker.cards()) + "\n";
  }
  std::vector<bool> passed(right.size(), true);
  for (const Problem& problem : Read(file).problems) passed.at(problem.round - 1) = false;
  CHECK(passed == right);
}

TEST_CASE("no row is dropped silently") {
  CHECK(contains(messages_of("9 Z 4,8 7 2,,,B"), "Player’s cards \"9 Z 4\" cannot be read."));
  CHECK(contains(messages_of("9 2 4,,,,B"), "Banker’s hand is missing."));
  CHECK(contains(messages_of("9 2 4,8 7 2,five,7,B"), "total \"five\""));
  CHECK(contains(messages_of("9 2 4,8 7 2,5,7,Bnaker"), "winner \"Bnaker\""));
  CHECK(contains(Read("Hand,Winner\n1,B\n2,P\n3,P\n4,B\nwent for dinner\n6,P\n").problems.at(0).message,
                 "\"went for dinner\" cannot be read as a round"));
  CHECK(contains(Read("Hand,Winner\n1,B\nwent for dinner\n2,P\n").all_notes(), "Line 3 holds no round"));
  CHECK(contains(messages_of("5-Jul,K 7,,,B"), "into a date"));
  CHECK(contains(messages_of("\x1B]0;x\x07,K 7,,,B"), "\\x1B]0;x\\x07"));
  CHECK(Read("BPPB\nBPXPB\nTT\n").brief() == "b; p; p; b; b; p; ?; p; b; t; t !7:2");
  CHECK(Read("B\nP\nX\nT\n").brief() == "b; p; ?; t !3:3");
  CHECK(contains(Read("hand,winner,note\n1,B,\n2,,left\n3,P,\n").all_notes(), "Line 3 holds no round"));
  CHECK(contains(Read(R"([{"winner":"B"},)"
                      "\n"
                      R"({"deposit":50},{"winner":"P"}])")
                     .all_notes(),
                 "Line 2 holds no round"));
  CHECK(Read("{\"winner\":\"B\"}\n{\"winner\":\n{\"winner\":\"P\"}\n").brief() == "b; ?; p !2:2");
}

TEST_CASE("JSON that is cut off is read as far as it goes") {
  const Read read("[\n{\"winner\":\"B\"},\n{\"winner\":\"P\"},\n{\"win");
  CHECK(read.brief() == "b; p !3:4");
  CHECK(contains(read.problems.at(0).message, "cut off"));
  CHECK(contains(Read("[\n{\"winner\":\"B\"}\n{\"winner\":\"P\"}\n]").brief(),
                 "failed: The JSON is broken at line 3"));
}

TEST_CASE("copies of a card are counted only with a number of decks, and by shoe") {
  const std::string file = "shoe,player,banker\n1,9H KS,2C 2D\n1,9H QS,3C 3D\n2,9H KS,2C 2D\n";
  CHECK(Read(file).problems.empty());
  CHECK(Read(file, "", 2).problems.empty());
  const Read one_deck(file, "", 1);
  REQUIRE(one_deck.problems.size() == 1);
  CHECK(one_deck.problems[0].round == 2);
  CHECK(contains(one_deck.problems[0].message, "number 2 of the 9 of hearts"));
  CHECK(Read("player,banker\n9 9,9 9\n9 K,2 2\n", "", 1).problems.size() == 1);
  CHECK(Read("player,banker\n" + repeated("0 0 0,0 0 0\n", 3), "", 1).problems.size() == 2);
}

TEST_CASE("nothing is invented for a file that gives only worths") {
  const Read zeros("player,banker\n0 0 9,0 7\n");
  CHECK(zeros.rounds.at(0).noted.cards.player[0] == Card{});
  CHECK_FALSE(zeros.rounds.at(0).noted.result()->pair.player);
  const Read tens("player,banker\n" + repeated("10 10 9,10 7\n", 10));
  CHECK(tens.rounds.at(0).noted.cards.player[0] == Card{});
  CHECK(contains(tens.all_notes(), "10 was taken as any card worth nothing"));
  const Read padded("p1,p2,p3,b1,b2,b3\n" + repeated("0,8,0,0,7,0\n0,2,0,0,7,0\n", 5));
  CHECK(padded.brief().starts_with("0 8/0 7 p; 0 2 0/0 7 b"));
  CHECK(contains(padded.all_notes(), "may be a ten or no card"));
}

TEST_CASE("an ambiguous layout is refused, and naming the columns settles it") {
  const std::string unnamed = "K 8,5 2\n4 3,J 7\n";
  const Read refused(unnamed);
  CHECK(refused.reading.question);
  CHECK(contains(refused.brief(), " failed: The layout is ambiguous"));
  CHECK(contains(refused.brief(), "1 holds \"K 8\", 2 holds \"5 2\""));
  CHECK(Read(unnamed, "player=1,banker=2").brief() == "K 8/5 2 p; 4 3/J 7 t");
  CHECK(Read(unnamed, "banker,player").brief() == "5 2/K 8 b; J 7/4 3 t");
  CHECK(Read("Left,Right\n" + unnamed, "player=right, banker=Left").brief() == "5 2/K 8 b; J 7/4 3 t");
  CHECK(Read(R"([{"x":"K 8","y":"5 2"}])", "player=x,banker=y").brief() == "K 8/5 2 p");
  CHECK(contains(Read(unnamed, "player=1,banker=Right").brief(), "no column \"Right\""));
  for (const char* file : {"K 8\t5 2\n", "K 8;5 2\n", "K 8 - 5 2\n", "K 8 | 5 2\n"}) {
    CHECK(Read(file).reading.columns == "player=1,banker=2");
    CHECK(Read(file, "banker,player").brief() == "5 2/K 8 b");
  }
  CHECK_FALSE(parse_choices("plyer=1"));
  CHECK_FALSE(parse_choices("player=1,banker"));

  const std::string two_winners = "Result,Outcome\nB,P\nP,P\n";
  CHECK(contains(Read(two_winners).brief(), "both \"Result\" and \"Outcome\""));
  CHECK(Read(two_winners, "winner=Outcome").brief() == "p; p");
}

TEST_CASE("a grid of results is never read in a silent guess") {
  CHECK(Read("Mon,Tue,Wed,Thu\nB,P,P,T\nP,P,B,B\nB,B,B,P\n").reading.question);
  CHECK(Read("Shoe 1,Shoe 2\nB,P\nP,P\nB,T\n", "winner=2").brief() == "p; p; t");
  CHECK(Read("B,P\nP,P\nB,B\n").reading.question);
  const Read lines("B,P,P,B,T\nP,P,B,B,B\n");
  CHECK(lines.rounds.size() == 10);
  CHECK(contains(lines.all_notes(), "read along each line"));
}

TEST_CASE("what is worked out and not told is said") {
  CHECK(contains(Read("player,banker,player total\nK 8,5 2,eight\n").all_notes(), "not checked"));
  CHECK(Read("player,banker,player total\nK 8,5 2,7.00E+00\n").problems.size() == 1);
  const Read read("8 7 2,9 2 4,B\n5 2,K 8,P\nK 9,A 2,B\n");
  CHECK(read.brief() == "9 2 4/8 7 2 b; K 8/5 2 p; A 2/K 9 b");
  CHECK(contains(read.all_notes(), "banker=1,player=2,winner=3"));
  CHECK(contains(Read("player,banker,winner\nK 8,5 2,1\n").all_notes(),
                 "\"winner\" holds values such as \"1\""));
}

TEST_CASE("what is no history gets its cause") {
  using namespace std::string_literals;
  const auto cause = [](const std::string& file) { return Read(file).reading.failure.value_or(""); };
  CHECK(cause("") == "The file is empty.");
  CHECK(cause("\xEF\xBB\xBF \r\n") == "The file is empty.");
  CHECK(contains(cause("\x7F"
                       "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0"s),
                 "binary"));
  CHECK(contains(cause("PK\3\4"), "damaged"));
  CHECK(contains(cause("Dear Ann,\nthe banker wins more often, they say.\nSee you on Friday.\nLove,\nBo\n"),
                 "No rounds"));
  CHECK(contains(cause("name,age\nAnn,31\nBo,45\n"), "No rounds"));
  CHECK(contains(cause("{}"), "No rounds"));
  CHECK(contains(cause(header), "No rounds"));
}

TEST_CASE("input past a limit is refused") {
  const auto cause = [](const std::string& file) { return Read(file).reading.failure.value_or(""); };
  CHECK(contains(cause(std::string(100'000, '[')), "nested deeper"));
  CHECK(contains(cause(header + good + std::string(max_line_bytes + 1, 'x')), "Line 3 is longer"));
  CHECK(contains(cause("[\"" + std::string(max_line_bytes + 1000, 'x') + "\"]"), "longer than the limit"));
  CHECK(contains(messages_of("9 2 4,8 7 2" + repeated(",x", 600)), "limit of 512 columns"));
  CHECK(messages_of("9 2 4,8 7 2" + repeated(",", 16'000)).empty());
}
