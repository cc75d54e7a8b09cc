#include <doctest/doctest.h>

#include "run_baccarat.hpp"
#include "text/strings.hpp"
#include "tutor/exam/hand_in.hpp"

namespace baccarat::cli {
namespace {

constexpr const char* test = "drills=draw,typed rows=4 stakes=1375 bets=none questions=4 minutes=10 pass=75";

Paper paper_of(std::uint64_t seed = 7) { return *parse_paper(test, {}, seed); }

// `marks` has r for right, w for wrong and - for left.
std::string code_of(const std::string& name, std::string_view marks, std::uint64_t seed = 7) {
  HandIn hand_in{paper_of(seed), name, 1, 60};
  for (std::size_t i = 0; const Step& step : questions_of(hand_in.paper)) {
    const char mark = marks[i++];
    Answer& answer = hand_in.answers.emplace_back();
    if (mark == '-') continue;
    if (step.is_typed) {
      answer.amount = mark == 'r' ? *parse_money(step.choices[0].value) : Money{1};
    } else {
      answer.choice = mark == 'r' ? step.answer : 1 - step.answer;
    }
  }
  return to_text(hand_in) + "\n";
}

TEST_CASE("results takes mail whose encoding nothing settles, and marks its CSV for Excel") {
  const Ran ran = run_baccarat({"results", "-"}, "\xB2\xF8\n" + code_of("Zoë", "rrrr"));
  CHECK(ran.exit == 0);
  CHECK(ran.out.starts_with("\uFEFFkind,"));
  CHECK(contains(ran.out, "\nstudent,Zoë,4,4,"));
}

TEST_CASE("results has a row for each student, and then the class's weak cells") {
  const std::string ben = code_of("ben", "wrrr");
  const Ran ran =
      run_baccarat({"results", "-"}, code_of("Cy", "wr--") + ben + code_of("Ana", "rrrr") + "> " + ben);
  CHECK(ran.exit == 0);
  const auto rows = split(ran.out, '\n');
  REQUIRE(rows.size() == 6);
  CHECK(rows[0] ==
        "kind,name,right,asked,percent,passed,attempt,seconds,missed,answers,seed,test,rules,note\r");
  const std::string cell = describe(questions_of(paper_of())[0].cell.value_or(ChartCell{}));
  CHECK(rows[1].starts_with("student,Ana,4,4,100,yes,1,60,,1: "));
  CHECK(rows[2].starts_with("student,ben,3,4,75,yes,1,60," + cell + ",1: "));
  CHECK(rows[3].starts_with("student,Cy,1,4,25,no,1,60," + cell + " | "));
  CHECK(rows[4] == "weak," + cell + ",1,3,33,,,,ben | Cy,,,,,\r");
}

TEST_CASE("results points out another paper and a repeated name, and keeps a name from being a formula") {
  const Ran ran = run_baccarat({"results", "-"}, code_of("=1+1", "wwww") + code_of("Ana", "rrrr") +
                                                     code_of("ana", "rrrw") + code_of("Dee", "rrrr", 8));
  const auto rows = split(ran.out, '\n');
  CHECK(rows.at(1).starts_with("student,'=1+1,0,"));
  CHECK(rows.at(2).ends_with("This name has handed in more than once.\r"));
  CHECK(rows.at(4).ends_with("This is not the paper that most of the class took.\r"));
  CHECK_FALSE(contains(ran.out, ",=1"));
}

TEST_CASE("results names what it cannot mark, and marks the rest") {
  std::string changed = code_of("Ben", "wwww");
  changed.replace(changed.find("Ben"), 3, "Bob");
  const Ran ran = run_baccarat({"results", "no-such-file.txt", "-"}, code_of("Ana", "rrrr") + changed);
  CHECK(ran.exit == 1);
  CHECK(contains(ran.err, "no-such-file.txt"));
  CHECK(contains(ran.err, ":2: These answers do not match their check"));
  CHECK(contains(ran.out, "student,Ana,4"));
  CHECK_FALSE(contains(ran.out, "Bob"));

  const Ran empty = run_baccarat({"results", "-"}, "Dear teacher,");
  CHECK(empty.exit == 2);
  CHECK(empty.out.empty());
}

TEST_CASE("results reads what Notepad saves as Unicode") {
  const std::string code = code_of("Zoë", "rwrw");
  std::string wide = "\xFF\xFE";
  for (const char c : code) wide += std::string{c, '\0'};
  CHECK(contains(run_baccarat({"results", "-"}, wide).out, "student,Zoë,2,4"));
}

TEST_CASE("the worksheet comes in each language, with no English left") {
  for (const char* tag : {"es", "ko", "th", "zh-Hans", "zh-Hant"}) {
    const Ran ran =
        run_baccarat({"worksheet", "--test", "drills=draw,typed,chips questions=12", "--lang", tag});
    CHECK(contains(ran.out, std::string("<html lang=\"") + tag + "\">"));
    for (const char* english : {"Banker", "Answer", "Name", "Paper", "Seat", "pass"})
      CHECK_MESSAGE(!contains(ran.out, english), std::string(tag), ": ", std::string(english));
  }
  CHECK(contains(run_baccarat({"worksheet", "--lang", "fr"}).err, "--lang: "));
}

TEST_CASE("the worksheet asks the paper's questions, and keeps their answers for the key") {
  const Ran ran = run_baccarat({"worksheet", "--test", test, "--seed", "7"});
  REQUIRE(ran.exit == 0);
  const std::size_t key = ran.out.find("<section class=\"key\">");
  REQUIRE(key != std::string::npos);
  const std::string front = ran.out.substr(0, key);
  for (const Step& step : questions_of(paper_of())) {
    CHECK(contains(front, step.text));
    CHECK_FALSE(contains(front, step.choices[step.answer].reply));
    CHECK(contains(ran.out.substr(key), step.choices[step.answer].reply));
  }
  CHECK(contains(ran.out, "A pass needs 3 of 4 right."));
  CHECK_FALSE(contains(ran.out, "http"));

  const Ran bad = run_baccarat({"worksheet", "--test", "rows=9"});
  CHECK(bad.exit == 2);
  CHECK(contains(bad.err, "--test: In \"rows\""));
}

}  // namespace
}  // namespace baccarat::cli
