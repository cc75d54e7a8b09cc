#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "json/json_writer.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/lesson.hpp"

namespace baccarat::cli {
namespace {

std::string lesson_json(const Lesson& lesson) {
  JsonWriter json;
  json.begin_object().field("title", printable(lesson.title)).key("problems").begin_array();
  for (const LessonProblem& problem : lesson.problems) {
    json.begin_object().field("line", problem.line).field("message", printable(problem.message)).end_object();
  }
  json.end_array().key("steps").begin_array();
  for (const Step& step : lesson.steps) {
    json.begin_object().field("text", step.text).field("detail", step.detail).key("choices").begin_array();
    for (int index = 0; const Choice& choice : step.choices) {
      json.begin_object().field("label", choice.label).field("right", index++ == step.answer);
      json.field("reply", choice.reply).end_object();
    }
    json.end_array().end_object();
  }
  return json.end_array().end_object().take();
}

void print_steps(std::ostream& out, const Lesson& lesson) {
  for (int number = 1; const Step& step : lesson.steps) {
    out << number++ << ". " << step.text << '\n';
    if (!step.detail.empty()) out << "   " << step.detail << '\n';
    for (const Side side : both_sides) {
      if (step.scene.dealt > 0) out << "   [" << describe_hand(step.scene, side) << "]\n";
    }
    for (int index = 0; const Choice& choice : step.choices) {
      out << (index++ == step.answer ? "   * " : "   - ") << choice.label << " | " << choice.reply << '\n';
    }
  }
}

Exit check(const Arguments& arguments, Console& console) {
  Input input(arguments.value("FILE").value_or("-"), console);
  const Lesson lesson = read_lesson(input.read_all(max_lesson_bytes), {}, arguments.own_bets);
  const auto located = [&](const LessonProblem& problem) {
    return input.name() + ":" + std::to_string(problem.line) + ": " + printable(problem.message);
  };
  if (!lesson.readable) throw Failure(located(lesson.problems.front()));

  if (arguments.json()) {
    console.out << lesson_json(lesson) << '\n';
  } else if (lesson.problems.empty()) {
    if (arguments.has("--steps")) print_steps(console.out, lesson);
    console.out << tr("lesson-check.fine", input.name(), lesson.title, lesson.steps.size()) << '\n';
  } else {
    for (const LessonProblem& problem : lesson.problems) console.out << located(problem) << '\n';
  }
  return lesson.problems.empty() ? Exit::fine : Exit::found_problems;
}

}  // namespace

Subcommand lesson_check_command() {
  return {"lesson check",
          tr("lesson-check.summary"),
          tr("lesson-check.footer"),
          {{"FILE", "", tr("lesson-check.file")},
           {"--steps", "", tr("lesson-check.steps")},
           bets_option(),
           json_option()},
          check};
}

}  // namespace baccarat::cli
