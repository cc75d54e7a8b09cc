#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/drill_items.hpp"

// The paper of a class test, which docs/teaching.md describes.
namespace baccarat {

// Answers are marked long after they are given, so a paper's questions never change: other questions are a
// new version beside this one. tests/tutor/samples/paper-v1.txt holds it still.
inline constexpr int paper_version = 1;

inline constexpr int max_questions = 200;
inline constexpr int max_minutes = 600;
inline constexpr std::uint64_t usual_paper_seed = 1;

struct Paper {
  std::vector<DrillKind> drills{DrillKind::total, DrillKind::draw, DrillKind::winner, DrillKind::pay};
  DrillTerms terms;
  int questions = 20;
  int minutes = 10;  // 0 for no limit
  int pass = 80;     // per cent
  std::uint64_t seed = usual_paper_seed;

  bool operator==(const Paper&) const = default;
  bool is_passed_by(int right) const { return right * 100 >= pass * questions; }

  // Rounded down, so that it never shows the pass mark for a fail.
  int percent(int right) const { return right * 100 / questions; }
};

// "drills=draw,pay rows=3,4,5,6 stakes=25-5000 step=25 questions=20 minutes=10 pass=80". Any part may be left
// out.
Parsed<Paper> parse_paper(std::string_view test, const Rules& rules, std::uint64_t seed);

// In that form, and without the rules and the seed.
std::string test_text(const Paper& paper);

// "standard decks=8 tie=8 commission=5", and any pays of the house's own.
std::string rules_text(const Rules& rules);

// Each has cards of its own, which no other question or answer affects.
std::vector<Step> questions_of(const Paper& paper);

// Which bets pay what, and how long there is, in sentences.
std::string describe(const Paper& paper);

// A choice, or an amount, or neither for a question that was left.
struct Answer {
  std::optional<int> choice;
  std::optional<Money> amount;

  bool operator==(const Answer&) const = default;
  bool is_given() const { return choice || amount; }
};

// Whether it is of the kind that the question takes.
bool can_answer(const Answer& answer, const Step& question);

// As a script names it, and as a person reads it. Empty if none was given. It must be able to answer.
std::string value_of(const Answer& answer, const Step& question);
std::string label_of(const Answer& answer, const Step& question);

bool is_right(const Answer& answer, const Step& question);
int count_right(std::span<const Answer> answers, std::span<const Step> questions);

}  // namespace baccarat
