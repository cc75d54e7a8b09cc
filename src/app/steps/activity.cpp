#include "app/steps/activity.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "app/steps/question_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

Activity::Activity(ActivityKind kind, std::string title, std::vector<Step> steps,
                   std::optional<int> course_index)
    : kind_(kind),
      title_(std::move(title)),
      course_index_(course_index),
      walk_(std::move(steps)),
      missed_(walk_.size()) {}

Activity::Activity(Drill drill)
    : kind_(ActivityKind::drill), title_(tr(key_of("drill.", name(drill.kind())))), drill_(std::move(drill)) {
  restart();
  deal_exercise();
}

void Activity::restart() {
  walk_ = Walk(walk_.steps());
  needs_exercise_ = drill_.has_value();
  score_ = {};
  answers_.clear();
  missed_.assign(size(), false);
  follows_right_answer_ = false;
  missed_item_.reset();
  exercise_ = 0;
  done_ = false;
}

void Activity::deal_exercise() {
  if (!std::exchange(needs_exercise_, false) || !drill_) return;
  before_exercise_ = drill_;
  walk_ = Walk(drill_->next_exercise());
}

void Activity::reword(std::string title, std::vector<Step> steps) {
  title_ = std::move(title);
  walk_.reword(std::move(steps));
}

void Activity::reword_drill() {
  if (auto again = before_exercise_)
    reword(tr(key_of("drill.", name(again->kind()))), again->next_exercise());
}

std::string Activity::place() const {
  return tr(drill_ ? "learn.hand-of" : "learn.step-of", position() + 1, size());
}

void Activity::choose(int index, std::int64_t milliseconds, Progress& progress) {
  const bool was_open = walk_.is_open();
  walk_.choose(index);
  if (!was_open || walk_.is_open()) return;
  const bool right = index == walk_.step().answer;
  answers_.push_back(index);
  record(right, milliseconds, progress);
  record_completion(progress);
  follows_right_answer_ = false;
  if (!drill_ || !right) return;
  next(progress);
  follows_right_answer_ = true;
}

void Activity::record(bool right, std::int64_t milliseconds, Progress& progress) {
  score_.add(right, milliseconds);
  if (!right && !(drill_ && drill_->is_extra())) missed_[position()] = true;
  if (!drill_) return;
  const Step& step = walk_.step();
  DrillProgress& saved = progress.drill(drill_->kind());
  saved.score.add(right, milliseconds);
  if (step.cell) progress.chart[cell_number(*step.cell)].add(right);
  // An item counts once in a hand: at its first miss, or else at its last question.
  if (missed_item_ == step.item) return;
  const bool is_last = walk_.at_end() || walk_.steps()[walk_.position() + 1].item != step.item;
  if (!right || is_last) saved.items[step.item].add(right);
  if (right) return;
  missed_item_ = step.item;
  drill_->bring_back(step.item);
}

void Activity::next(Progress& progress) {
  assert(!needs_exercise_);
  if (!can_go_on()) return;
  follows_right_answer_ = false;
  if (walk_.is_open()) {
    walk_.reveal();
  } else if (walk_.next()) {
    // A worked hand's last step is its summary.
    done_ = kind_ == ActivityKind::hand && walk_.at_end();
  } else if (drill_ && (drill_->is_extra() || exercise_ + 1 < size())) {
    if (!drill_->is_extra()) ++exercise_;
    missed_item_.reset();
    needs_exercise_ = true;
  } else {
    done_ = true;
  }
  record_completion(progress);
}

bool Activity::is_complete() const {
  if (done_ || kind_ != ActivityKind::lesson || score_.answered == 0) return done_;
  return score_.answered == std::ranges::count_if(walk_.steps(), &Step::is_question);
}

void Activity::record_completion(Progress& progress) const {
  if (!course_index_ || !is_complete()) return;
  auto& best = progress.lessons[*course_index_];
  if (!best || score_.right >= best->right) best = score_;
}

void Activity::back() {
  if (can_go_back() && walk_.back()) done_ = false;
}

Bookmark Activity::bookmark(std::string digest) const {
  return {std::move(digest), position(), score_.milliseconds, answers_};
}

void Activity::resume(const Bookmark& bookmark) {
  do {
    if (!walk_.is_open() || answers_.size() == bookmark.answers.size()) continue;
    const int answer = bookmark.answers[answers_.size()];
    walk_.choose(answer);
    if (walk_.is_open()) break;
    answers_.push_back(answer);
    missed_[position()] = answer != walk_.step().answer;
  } while (walk_.next());
  while (position() > bookmark.position) walk_.back();
  score_ = {walk_.answered(), walk_.right(), bookmark.milliseconds};
}

std::string Activity::summary() const {
  std::string text = score_.answered > 0 ? tr("learn.score", score_.right, score_.answered) : "";
  if (drill_) append_part(text, tr("learn.speed", decimal(score_.seconds_each(), 1)));
  return text;
}

std::string Activity::speech() const {
  std::string speech = follows_right_answer_ ? tr("learn.right") : "";
  if (done_ && kind_ != ActivityKind::hand) {
    append_part(speech, tr(drill_ ? "learn.set-done" : "learn.lesson-done") + ". " + summary());
    return speech;
  }
  const Scene& scene = walk_.scene();
  const Scene* before = walk_.position() > 0 ? &walk_.steps()[walk_.position() - 1].solved : nullptr;
  const bool new_cards = before == nullptr || before->hands() != scene.hands();
  if (scene.dealt > 0 && !walk_.is_answered() && (new_cards || (walk_.is_open() && scene.layout.empty()))) {
    for (const Side side : both_sides) append_part(speech, describe_hand(scene, side));
  }
  append_part(speech, walk_.text() + (walk_.is_answered() ? "." : ""));
  append_part(speech, walk_.detail());
  return speech;
}

std::string_view Activity::kind_name() const {
  constexpr std::array kinds{"hand", "lesson", "drill"};
  return kinds[static_cast<std::size_t>(kind_)];
}

std::string_view Activity::public_name() const {
  if (drill_) return name(drill_->kind());
  return course_index_ ? lesson_names[*course_index_] : title_;
}

std::string Activity::answer_event(int index) const {
  const Step& step = walk_.step();
  return answer_json(step, {kind_name(), public_name(), position() + 1, step.choices[index].value});
}

void Activity::write_progress(JsonWriter& json) const {
  json.field("kind", kind_name()).field("name", public_name());
  json.field("step", position() + 1).field("steps", size());
  json.field("answered", score_.answered).field("right", score_.right);
  json.field("seconds", static_cast<double>(score_.milliseconds) / 1000).field("done", is_complete());
}

std::string describe(const Score& score) {
  return tr("learn.record", score.percent_right(), decimal(score.seconds_each(), 1));
}

std::string describe_weak_cells(const Progress& progress) {
  int tried = 0;
  std::string weak;
  for (int number = 0; number < chart_cells; ++number) {
    tried += progress.chart[number].asked > 0 ? 1 : 0;
    if (progress.chart[number].weak) append_part(weak, describe(numbered_cell(number)), "; ");
  }
  return tr(weak.empty() ? "map.none-weak" : "map.some-weak", tried, chart_cells, weak);
}

}  // namespace baccarat
