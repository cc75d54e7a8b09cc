#pragma once

#include <optional>
#include <string>
#include <vector>

#include <cstdint>
#include <string_view>
#include "tutor/scene.hpp"

// The statements and questions that hands, lessons and drills are made of.
namespace baccarat {

struct Choice {
  std::string value;  // what a script or a key names it by, whatever its label says
  std::string label;
  std::string reply;  // why it is right, or wrong

  bool operator==(const Choice&) const = default;
};

// What a question of a drill is about.
enum class Skill : std::uint8_t { other, total, draw, winner, pay, commission, mistake, order };

// One page of a worked hand, a lesson or a drill: a statement, or a question if it has choices.
struct Step {
  Scene scene;
  std::string text;
  std::string detail;
  std::vector<Choice> choices;
  int answer = -1;                // the index of the right choice
  Scene solved;                   // what a question shows once it is answered
  std::optional<ChartCell> cell;  // the cell of the chart that the question tests
  Skill skill = Skill::other;
  int item = 0;           // in a drill, the item that the answer counts for
  bool is_typed = false;  // the answer is an amount. The first choice is the right one, and none is on offer.

  bool operator==(const Step&) const = default;
  bool is_question() const { return !choices.empty(); }
  bool has_layout() const { return !scene.layout.empty(); }
  void add_choice(Choice choice, bool right);
};

// A value names a choice whatever its case.
std::optional<int> find_choice(const Step& step, std::string_view value);

Step statement(const Scene& scene, std::string text, std::string detail = {});

// Where a learner is in a list of steps, and what they have answered.
class Walk {
public:
  Walk() = default;
  explicit Walk(std::vector<Step> steps);

  const std::vector<Step>& steps() const { return steps_; }
  int size() const { return static_cast<int>(steps_.size()); }
  int position() const { return position_; }
  const Step& step() const { return steps_[position_]; }
  const Scene& scene() const { return is_answered() ? step().solved : step().scene; }
  bool at_end() const { return position_ + 1 == size(); }

  // An open question waits for its first answer.
  bool is_open() const { return step().is_question() && !is_answered(); }
  bool is_answered() const { return answers_[position_].shown >= 0; }

  // Only the first choice is scored. Later ones show their replies.
  void choose(int index);

  // For a question that is typed: the choice that stands for this amount, added if it is new.
  int choice_for(Money typed);

  // Shows the answer, and scores nothing.
  void reveal();

  // The choice that was scored, and the one whose reply is showing.
  std::optional<int> first_choice() const;
  std::optional<int> shown_choice() const;

  // The same steps in other words. The answers stand.
  void reword(std::vector<Step> steps);

  // False at an end, and next() also at an open question.
  bool next();
  bool back();

  int answered() const;
  int right() const;

  // What to show now: the step's own words until it is answered, then the verdict and the reply.
  std::string text() const;
  const std::string& detail() const;

private:
  struct Answer {
    int first = -1;
    int shown = -1;
  };

  std::vector<Step> steps_;
  std::vector<Answer> answers_;
  int position_ = 0;
};

// "Right: …" or "Not quite: …", for choice `index`.
std::string verdict_on(const Step& step, int index);

}  // namespace baccarat
