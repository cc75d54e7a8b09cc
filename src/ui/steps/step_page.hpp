#pragma once

#include <optional>
#include <string>

#include "app/steps/moves.hpp"
#include "ui/screen.hpp"
#include "ui/steps/choices.hpp"
#include "ui/steps/stage.hpp"

namespace baccarat::ui {

// Where the focus goes when a page comes up.
inline constexpr const char* next_id = "learn.next";

inline constexpr float step_bar_height = touch_size + 9;

// Tells one question of an activity from the next.
std::string question_key(const Activity& activity);

// The most room that a page of steps can use well.
inline Rect room_for_steps(Rect area) {
  return area.centred(std::min(area.w, 1180.0F), std::min(area.h, area.w >= 900 ? 600.0F : 900.0F));
}

// One step of a worked hand, a lesson or a drill: the scene, the words and the buttons.
class StepPage {
public:
  // For the screen to do once the page is drawn.
  struct Pressed {
    std::optional<Move> move;
    bool menu = false;
  };

  explicit StepPage(Context context) : context_(context) {}

  void start() { stage_.snap(); }

  // In every frame. What was typed goes with its question, even when a host page has moved on from it.
  void follow(const std::optional<Activity>& activity);

  Pressed draw(Ui& ui, Rect area, const Activity& activity, bool has_menu);

  // The title and the score alone, for a page that lays out the rest itself.
  Pressed draw_bar(Ui& ui, Rect bar, const Activity& activity, bool has_menu);

  // After a press has changed the activity.
  void turn(Ui& ui, const std::optional<Activity>& activity, bool went_back);

  // In the frame after that, to whatever is to be pressed next, since the control that had the focus may be
  // gone. `otherwise` takes it if no activity is open.
  void move_focus(Ui& ui, const std::optional<Activity>& activity, const std::string& otherwise);

private:
  class Drawing;

  Context context_;
  Stage stage_;
  AmountBox amount_box_;
  std::string typed_;
  Round typed_for_;
  bool focus_is_due_ = false;
};

}  // namespace baccarat::ui
