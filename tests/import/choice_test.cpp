// What is certain is read, and the rest is asked about, with answers that work.

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "reading.hpp"

namespace baccarat::history {
namespace {

// Each answer's flags and all the rounds that it gives.
std::string answers_to(std::string_view file) {
  const Read asked(file);
  CHECK(asked.rounds.empty());
  std::string text;
  const Question question = asked.reading.question.value_or(Question{});
  for (const Answer& answer : question.answers) {
    CHECK_FALSE(answer.first_rounds.empty());
    append_part(text, as_flags(answer.told) + ": " + Read(file, answer.told).brief(), "\n");
  }
  return text;
}

TEST_CASE("a question offers what was tried and worked, with its first rounds") {
  CHECK(answers_to("K 8,5 2\n") ==
        "--columns player=1,banker=2: K 8/5 2 p\n--columns banker=1,player=2: 5 2/K 8 b");
  CHECK(Read("K 8,5 2\n").reading.question->answers[0].first_rounds ==
        std::vector<std::string>{"Player K 8, Banker 5 2: Player wins."});
  CHECK(answers_to("Result,Outcome\nB,P\nP,P\n") == "--columns winner=1: b; p\n--columns winner=2: p; p");
  CHECK(answers_to("Player,Banker,Note,Player,Banker\nK 8,5 2,,4 3,J 7\n") ==
        "--columns player=1,banker=2: K 8/5 2 p\n--columns player=4,banker=5: 4 3/J 7 t");
  const std::string grid = answers_to("Mon,Tue\nB,P\nT,P\n");
  CHECK(contains(grid, "--columns along-rows: b; p; t; p"));
  CHECK(contains(grid, "--columns down-columns: b; t | p; p"));
  CHECK(contains(grid, "--columns winner=2: p; p"));
  // Neither way round do these obey the rules.
  CHECK(answers_to("K 2,K 3\nQ A,2 2\nJ 4,J 2\n").empty());
}

TEST_CASE("a title does not turn a column of names into codes") {
  const std::string table = "table,result\nx1,player\nx1,banker\nx1,tie\ny2,banker\ny2,banker\ny2,player\n";
  for (const char* title : {"Friday night,\n,\n", "sep=,\n"})
    CHECK(Read(title + table).brief() == Read(table).brief());
  CHECK(Read(table).rounds.size() == 6);
}

TEST_CASE("slips read the same between tabs as between commas") {
  std::string file =
      "Date,Hand,Player,Player total,Banker,Banker total,Winner,Player pair,Note\n"
      "2026-05-02,1,KD 7C,13,QS 6H,6,Player,,\n"
      "2026-05-02,2,2D KC AS 4H,7,JH 7S,7,Tie,,too many\n"
      "2026-05-02,3,??,,??,,,,torn\n"
      "2026-05-02,4,KS 8D,8,5C 2H,7,Plyer,,\n"
      "2026-05-02,5,4S 3C,7,JH 7S,7,Tie,,fine\n";
  const Read commas(file);
  CHECK(commas.problems.size() == 4);
  std::ranges::replace(file, ',', '\t');
  CHECK(Read(file).brief() == commas.brief());
}

TEST_CASE("codes are asked about, and never guessed") {
  CHECK(answers_to("1,0,0,2,1,1,0,1,\n") ==
        "--codes 0=player,1=banker,2=tie: b; p; p; t; b; b; p; b\n"
        "--codes 0=banker,1=player,2=tie: p; b; b; t; p; p; b; p");
  CHECK(Read("1,0,0,2,1,1,0,1,0,0,1,2,1,1,0,0,1,0,1,1\n").reading.ledger.columns.empty());
  const Instructions told{.codes = "r=banker,b=player,g=tie"};
  for (const char* file : {"RBBGRR\n", "Hand,Result\n1,R\n2,B\n3,B\n4,G\n5,R\n6,R\n", "R\nB\nB\nG\nR\nR\n",
                           R"({"results":["R","B","B","G","R","R"]})"}) {
    INFO(std::string(file));
    CHECK(Read(file).rounds.empty());
    CHECK(Read(file, told).brief() == "b; p; p; t; b; b");
  }
  const std::string with_cards = "Player,Banker,Winner\nK 8,5 2,1\nK 7,K 9,2\nK 9,K 7,1\n";
  CHECK(contains(Read(with_cards).all_notes(), "give --codes 1=player,2=banker"));
  CHECK(Read(with_cards, {.codes = "1=banker,2=player"}).problems.size() == 3);
  for (const char* codes : {"1", "1=dragon", "1=tie,1=player"}) CHECK_FALSE(parse_codes(codes));
}

TEST_CASE("another language's letter is read where ours is missing") {
  CHECK(Read("B,P,P,B\nP,D,B,B\n").brief() == "b; p; p; b; p; t; b; b");
  CHECK(contains(Read("B,P,P,B\nP,D,B,B\n").all_notes(), "D was taken as Tie"));
  CHECK(Read("JBBJEB\n").brief() == "p; b; b; p; t; b");
  CHECK(Read("BPTBDP\n").problems.size() == 1);
}

TEST_CASE("bare cards are dealt only when the user says how, and then count as unchecked") {
  const std::string file = "2c 9d 9d\n4s Kd 4d 3c Ks\n4h 7d 5c 9s\nJh Qs 8h\n";
  CHECK(contains(answers_to(file), "--columns burn-and-stack: 4S 4D/KD 3C p; KS 7D/4H 5C b; 9S QS/JH 8H p"));
  CHECK(contains(describe_checked(Read(file, "burn-and-stack").reading.ledger), "Nothing was checked"));
}

TEST_CASE("rounds are never made of counts, rates or lists of other things") {
  for (const char* file :
       {"Outcome,Share\nBanker,0.46\nPlayer,0.45\nTie,0.09\n", "Banker,4586\nPlayer,4462\nTie,952\n",
        "Banker: 45.9%\nPlayer: 44.6%\nTie: 9.5%\n", "#,Player Wins,Banker Wins,Ties\n1,30,33,7\n1,35,29,6\n",
        "Decks,Result,Count\n6,Banker,41\n6,Player,40\n8,Banker,45\n8,Player,44\n",
        "Player,Banker\n0.25,0.75\n0.5,0.5\n",
        R"([{"outcome":"banker","probability":0.46},{"outcome":"player","probability":0.45}])"}) {
    INFO(std::string(file));
    CHECK(answers_to(file).empty());
  }
  for (const char* file :
       {R"({"labels":["Banker","Player","Tie"]})", R"([{"name":"Banker"},{"name":"Player"}])",
        R"({"predictions":[{"winner":"B"},{"winner":"B"}]})"}) {
    INFO(std::string(file));
    CHECK(Read(file).rounds.empty());
  }
}

TEST_CASE("any path in JSON can be named") {
  const std::string inner =
      R"("why":{"votes":[{"share":{"banker":0.25,"player":0.75},"lean":"P"},{"lean":"T"}]})";
  const std::string file = R"({"events":[{"guess":"P","seen":"B","score":[1,7],)" + inner +
                           R"(},{"guess":"B","seen":"T","score":[4,4],)" + inner + "}]}";
  CHECK(contains(answers_to(file), "--columns winner=events.seen: b; t"));
  for (const char* path : {"seen", "events.seen", "$.events[*].seen", "events[].seen"})
    CHECK(Read(file, std::string("winner=") + path).brief() == "b; t");
  CHECK(Read(file, "winner=why.votes.lean").brief() == "p; t | p; t");
  CHECK(Read(file, "winner=why.votes[1].lean").brief() == "t; t");
  CHECK(Read(file, "player-total=score[0],banker-total=score.1,winner=seen").brief() == "1/7 b; 4/4 t");
  CHECK(contains(Read(file, "winner=events.nothing").brief(), "no column \"events.nothing\""));
  CHECK(answers_to(R"({"real":["B","B"],"simulated":["P","P"]})") ==
        "--columns winner=real: b; b\n--columns winner=simulated: p; p");
}

TEST_CASE("a column cannot have two roles, nor a role two columns") {
  CHECK(contains(parse_choices("player=2,banker=2").error().message, "cannot be both"));
  CHECK_FALSE(parse_choices("winner=1,winner=2"));
  CHECK(contains(Read("Left,Right\nK 8,5 2\n", "player=2,banker=Right").brief(), "cannot be both"));
}

TEST_CASE("a key to the codes gives the first answer, and is no round") {
  for (const char* file :
       {"1 = player, 2 = banker, 0 = tie\n1 1 2 1\n0 2 1 1\n",
        "Red is banker, blue is player, green is tie\nblue blue red blue\ngreen red blue blue\n",
        "Lucky table\n🔵🔵🔴🔵\n🟢🔴🔵🔵\n\n🔴 banker 🔵 player 🟢 tie\n"}) {
    INFO(std::string(file));
    const std::string answers = answers_to(file);
    CHECK(answers.substr(0, answers.find('\n')).ends_with(": p; p; b; p; t; b; p; p"));
  }
}

}  // namespace
}  // namespace baccarat::history
