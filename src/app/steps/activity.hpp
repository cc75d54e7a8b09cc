#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/learn/bookmarks.hpp"
#include "json/json_writer.hpp"
#include "tutor/drill.hpp"

// A learner's way through a list of steps.
namespace baccarat {

enum class ActivityKind : std::uint8_t { hand, lesson, drill };

// One go through a worked hand, a lesson or a set of a drill.
class Activity {
public:
  // `course_index` is for a lesson of the course.
  Activity(ActivityKind kind, std::string title, std::vector<Step> steps,
           std::optional<int> course_index = {});
  explicit Activity(Drill drill);

  ActivityKind kind() const { return kind_; }
  const std::string& title() const { return title_; }
  std::optional<int> course_index() const { return course_index_; }
  const std::optional<Drill>& drill() const { return drill_; }
  const Walk& walk() const { return walk_; }
  const Score& score() const { return score_; }

  // done() is past the last step. A lesson is complete sooner, once its last question is answered.
  bool done() const { return done_; }
  bool is_complete() const;

  // A drill counts exercises, and the others steps. From 0.
  int position() const { return drill_ ? exercise_ : walk_.position(); }
  int size() const { return drill_ ? drill_->set_size() : walk_.size(); }
  std::string place() const;
  bool missed(int position) const { return missed_[position]; }

  bool is_review() const { return drill_ && drill_->is_review(); }

  // A drill moves straight on from a right answer.
  bool follows_right_answer() const { return follows_right_answer_; }

  void choose(int index, std::int64_t milliseconds, Progress& progress);
  int choice_for(Money typed) { return walk_.choice_for(typed); }

  // Only a worked hand lets a question pass unanswered: it then shows the answer.
  bool can_go_on() const { return !done_ && (kind_ == ActivityKind::hand || !walk_.is_open()); }
  bool can_go_back() const { return !drill_ && walk_.position() > 0; }
  void next(Progress& progress);
  void back();

  // From the top, or with the drill's next set.
  void restart();

  // After each move in a drill. It is a step of its own so that a worked hand needs none of the drills' code.
  void deal_exercise();

  // For a lesson. resume() is for one that has just begun, and goes as far as the bookmark makes sense.
  Bookmark bookmark(std::string digest) const;
  void resume(const Bookmark& bookmark);

  // In another language. A drill makes its own steps.
  void reword(std::string title, std::vector<Step> steps);
  void reword_drill();

  // What a screen reader should hear on coming to this moment.
  std::string speech() const;
  std::string summary() const;

  // Adds the fields of the `progress` event to the object that is open.
  void write_progress(JsonWriter& json) const;

  // The `answer` event for a choice that is about to be made.
  std::string answer_event(int index) const;

private:
  std::string_view kind_name() const;
  std::string_view public_name() const;
  void record(bool right, std::int64_t milliseconds, Progress& progress);
  void record_completion(Progress& progress) const;

  ActivityKind kind_;
  std::string title_;
  std::optional<int> course_index_;
  std::optional<Drill> drill_;
  std::optional<Drill> before_exercise_;
  Walk walk_;
  Score score_;
  std::vector<bool> missed_;
  std::vector<int> answers_;
  std::optional<int> missed_item_;  // in this exercise
  int exercise_ = 0;
  bool follows_right_answer_ = false;
  bool needs_exercise_ = false;
  bool done_ = false;
};

// "90% right, 2.4 s each"
std::string describe(const Score& score);

// The chart's weak cells in words.
std::string describe_weak_cells(const Progress& progress);

}  // namespace baccarat
