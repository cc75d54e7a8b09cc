#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/learn/drill_log.hpp"
#include "app/steps/activity_model.hpp"

namespace baccarat {

// The Learn tab, and the lesson and drill modes, without a screen. With no activity open, the menu is
// showing.
class Learn : public ActivityModel {
public:
  using ActivityModel::ActivityModel;

  // Opens what the options ask for, or makes the game fail with the attribute at fault.
  void start();
  bool receive(const Incoming& message);

  // Puts what is open into the present language, at the same step.
  void follow_language();

  std::string open_item() const;
  void return_to(std::string_view item);
  std::optional<Error> send(std::string_view command);
  std::optional<Error> load(std::string_view text);

  const Progress& progress() const { return progress_; }

  std::optional<int> loading() const { return loading_; }

  // Why a lesson did not load, or why progress is not being saved.
  std::string notice() const;

  // An embedded table shows only what its author chose.
  bool has_menu() const;

  // The lesson that the address names is on its way.
  bool is_opening() const { return is_opening_ && loading_; }

  bool offers_lessons() const;
  bool offers_drills() const;

  // The first lesson that is not finished.
  std::optional<int> suggested_lesson() const;

  // The lesson that follows the one that is open, where the reader may go on to it.
  std::optional<int> following_lesson() const;

  void open_menu();
  void open_lesson(int index);
  void open_drill(DrillKind kind);

  // An author's lesson. If it has a mistake, nothing changes and the first is returned. Where
  // progress is stored, a lesson goes on from the step that the reader had reached.
  std::optional<Error> open_text(std::string_view text, std::optional<int> course_index = {});

  void make(Move move);
  void forget_progress();

private:
  void start_lesson();
  void start_drill();
  void take_stored_progress(std::string_view text);
  void take_asset(std::string_view path, const Parsed<std::string>& text);
  std::optional<int> lesson_in_view() const;
  void open(Activity activity);
  void save();
  void save_progress();
  void save_bookmark(const Activity& activity);

  Progress progress_;
  std::string saved_text_ = to_text(progress_);
  bool unreadable_progress_ = false;
  Bookmarks bookmarks_;
  DrillLog drill_log_;
  std::optional<DrillLog> left_by_reload_;
  std::string lesson_text_;
  std::string lesson_digest_;
  std::optional<int> loading_;
  std::string load_error_;
  bool is_opening_ = false;  // the options opened it, so nobody is waiting to hear of it
};

}  // namespace baccarat
