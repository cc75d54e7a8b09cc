#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <utility>
#include "tutor/step.hpp"

// The lesson format, which docs/lessons.md specifies.
namespace baccarat {

inline constexpr int lesson_version = 1;
inline constexpr std::size_t max_lesson_bytes = 100'000;
inline constexpr std::size_t max_lesson_steps = 200;
inline constexpr std::size_t max_lesson_problems = 50;

// The course, in order.
inline constexpr auto lesson_names =
    std::to_array<std::string_view>({"counting", "naturals", "player-draws", "banker-draws", "payouts", "tie",
                                     "manners", "roads", "tournament", "card-counting"});

// Under assets/.
std::string lesson_path(int index);

struct LessonProblem {
  int line = 1;
  std::string message;
};

struct Lesson {
  std::string title;
  std::vector<Step> steps;
  std::vector<LessonProblem> problems;  // by line; a lesson with any has no steps
  bool readable = true;                 // false if it is too large, or no lesson of a version that we know
  std::vector<std::pair<std::string, std::string>> sentences;  // of a lesson of the course: key and English
};

// A lesson of the course is given its name, and takes what translations the catalogue has. In any language a
// lesson has the same steps, values and problems.
Lesson read_lesson(std::string_view text, std::string_view course_name = {}, OwnBets own = OwnBets::none);

}  // namespace baccarat
