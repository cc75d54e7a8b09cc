#include <utility>

#include "fixtures.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/lesson.hpp"

namespace baccarat {
namespace {

std::string course_file(int index) { return source_file("assets/" + lesson_path(index)); }

std::string all_words(const Lesson& lesson) {
  std::string words;
  for (const Step& step : lesson.steps) {
    append_part(words, step.text + " " + step.detail);
    for (const Choice& choice : step.choices) append_part(words, choice.reply);
  }
  return words;
}

void try_every_choice(const Walk& open) {
  const Step& step = open.step();
  check_question(step);
  for (int index = 0; std::cmp_less(index, step.choices.size()); ++index) {
    Walk walk = open;
    walk.choose(index);
    CHECK(walk.text().starts_with(index == step.answer ? "Right" : "Not quite"));
    CHECK(walk.detail() == step.choices[index].reply);
    CHECK(walk.right() - open.right() == (index == step.answer ? 1 : 0));
    CHECK((walk.at_end() || walk.next()));
  }
}

TEST_CASE("every lesson of the course plays through, with every wrong choice") {
  for (int index = 0; std::cmp_less(index, lesson_names.size()); ++index) {
    CAPTURE(lesson_path(index));
    const Lesson lesson = read_lesson(course_file(index));
    for (const LessonProblem& problem : lesson.problems) FAIL(problem.line << ": " << problem.message);
    CHECK(lesson.title == tr(key_of("course.", lesson_names[index])));
    Walk walk(lesson.steps);
    do {
      check_is_prose(walk.text());
      if (!walk.is_open()) continue;
      try_every_choice(walk);
      walk.choose(walk.step().answer);
    } while (walk.next());
    CHECK(walk.at_end());
    CHECK(walk.answered() >= 2);
    CHECK(walk.right() == walk.answered());
  }
}

TEST_CASE("no percentage in the course is typed") {
  for (int index = 0; std::cmp_less(index, lesson_names.size()); ++index) {
    CHECK(course_file(index).find('%') == std::string::npos);
  }
}

TEST_CASE("the lesson on Tie puts both slips right with the engine's figures") {
  const std::string words = all_words(read_lesson(source_file("assets/lessons/tie.txt")));
  CHECK(words.find("9.5% is how often a tie comes. The edge is worse: 14.36%") != std::string::npos);
  CHECK(words.find("house edge would be −1.24%") != std::string::npos);
  CHECK(words.find("Banker loses 1.06 and Player 1.24") != std::string::npos);
}

TEST_CASE("the lesson on counting takes its figures from shoes with cards gone") {
  const std::string words = all_words(read_lesson(source_file("assets/lessons/card-counting.txt")));
  CHECK(words.find("starts at 1.06%. Losing a 4 helps it most, and leaves 1.05%") != std::string::npos);
  CHECK(words.find("The house keeps 0.") != std::string::npos);
  CHECK(words.find("twelve 9s it is −") != std::string::npos);
  for (const std::string cards : {"33x4", "0x4", "2x", "1x2x3", ""})
    CHECK(read_lesson("baccarat-lesson 1\ntitle T\nsay {edge tie without " + cards + "}").problems.size() ==
          1);
}

TEST_CASE("the course says how even-money tables take their cut, and that the shoe may pass round") {
  const auto says = [](const std::string& lesson, const std::string& words) {
    return all_words(read_lesson(source_file("assets/lessons/" + lesson + ".txt"))).find(words) !=
           std::string::npos;
  };
  CHECK(says("tie", "takes its cut elsewhere"));
  CHECK(says("manners", "the shoe passes round"));
}

TEST_CASE("the course is about ten minutes of reading") {
  constexpr std::size_t words_a_minute = 200;
  std::size_t words = 0;
  for (int index = 0; std::cmp_less(index, lesson_names.size()); ++index) {
    for (const Step& step : read_lesson(course_file(index)).steps) {
      std::string read = step.text + " " + step.detail;
      if (step.is_question()) append_part(read, step.choices[step.answer].reply);
      words += split_words(read).size();
    }
  }
  CHECK(words > 6 * words_a_minute);
  CHECK(words < 10 * words_a_minute);
}

}  // namespace
}  // namespace baccarat
