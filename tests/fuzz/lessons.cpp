#include "fuzzing.hpp"
#include "tutor/lesson.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Lesson lesson = read_lesson(text_of(data, size));
  require(lesson.steps.empty() != lesson.problems.empty(), "a lesson has either steps or problems");
  require(lesson.steps.size() <= max_lesson_steps, "a lesson keeps to its limit");
  for (const LessonProblem& problem : lesson.problems) {
    require(problem.line >= 1, "a problem has a line");
    require_printable(problem.message);
  }
  return 0;
}
