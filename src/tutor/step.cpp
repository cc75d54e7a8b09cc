#include "tutor/step.hpp"

#include <utility>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/rack.hpp"

namespace baccarat {

void Step::add_choice(Choice choice, bool right) {
  if (right) answer = static_cast<int>(choices.size());
  choices.push_back(std::move(choice));
}

std::optional<int> find_choice(const Step& step, std::string_view value) {
  for (int index = 0; const Choice& choice : step.choices) {
    if (equals_ignoring_case(choice.value, value)) return index;
    ++index;
  }
  return std::nullopt;
}

Step statement(const Scene& scene, std::string text, std::string detail) {
  Step step;
  step.scene = step.solved = scene;
  step.text = std::move(text);
  step.detail = std::move(detail);
  return step;
}

std::string verdict_on(const Step& step, int index) {
  return tr(index == step.answer ? "step.right" : "step.wrong", step.choices[step.answer].label);
}

Walk::Walk(std::vector<Step> steps) : steps_(std::move(steps)), answers_(steps_.size()) {}

void Walk::choose(int index) {
  if (index < 0 || std::cmp_greater_equal(index, step().choices.size())) return;
  if (is_open()) answers_[position_].first = index;
  answers_[position_].shown = index;
}

int Walk::choice_for(Money typed) {
  Step& step = steps_[position_];
  if (const auto known = find_choice(step, to_text(typed))) return *known;
  std::string reply =
      step.has_layout() ? explain_wrong_payment(typed, step.scene) : tr("step.typed", display(typed));
  append_part(reply, step.choices.front().reply);
  step.add_choice({to_text(typed), display(typed), std::move(reply)}, false);
  return static_cast<int>(step.choices.size()) - 1;
}

void Walk::reveal() { answers_[position_].shown = step().answer; }

std::optional<int> Walk::first_choice() const {
  const int first = answers_[position_].first;
  return first < 0 ? std::nullopt : std::optional(first);
}

std::optional<int> Walk::shown_choice() const {
  return is_answered() ? std::optional(answers_[position_].shown) : std::nullopt;
}

void Walk::reword(std::vector<Step> steps) {
  for (std::size_t i = 0; i < std::min(steps.size(), steps_.size()); ++i) {
    // A typed answer has become a choice of its own.
    auto& choices = steps[i].choices;
    while (choices.size() < steps_[i].choices.size()) {
      choices.push_back(steps_[i].choices[choices.size()]);
      choices.back().reply = choices.front().reply;
    }
    steps_[i] = std::move(steps[i]);
  }
}

bool Walk::next() {
  if (is_open() || at_end()) return false;
  ++position_;
  return true;
}

bool Walk::back() {
  if (position_ == 0) return false;
  --position_;
  return true;
}

int Walk::answered() const {
  int count = 0;
  for (const Answer& answer : answers_) count += answer.first >= 0 ? 1 : 0;
  return count;
}

int Walk::right() const {
  int count = 0;
  for (int i = 0; i < size(); ++i)
    count += answers_[i].first >= 0 && answers_[i].first == steps_[i].answer ? 1 : 0;
  return count;
}

std::string Walk::text() const {
  const auto [first, shown] = answers_[position_];
  if (shown < 0) return step().text;
  // Praise is for the scored choice alone.
  if (shown != first && shown == step().answer) return tr("step.answer", step().choices[shown].label);
  return verdict_on(step(), shown);
}

const std::string& Walk::detail() const {
  return is_answered() ? step().choices[answers_[position_].shown].reply : step().detail;
}

}  // namespace baccarat
