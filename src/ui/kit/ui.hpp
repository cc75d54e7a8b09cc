#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "ui/kit/node.hpp"
#include "ui/kit/painter.hpp"
#include "ui/kit/press_guard.hpp"

namespace baccarat::ui {

// The least side of anything that can be pressed.
inline constexpr float touch_size = 44;

struct Press {
  bool clicked = false;
  bool hovered = false;
  bool held = false;
  bool by_pointer = false;  // so Ui::pointer() says where
};

// One frame's drawing, input and accessible nodes. Screens lay out in units, which are CSS pixels until the
// window is so large that everything is scaled up.
class Ui {
public:
  explicit Ui(Shaper& shaper) : paint(shaper) {}

  Painter paint;

  // Takes `activate`, `value`, `typed`, `key` and `focus-ring`. False for any other message.
  bool receive(const Incoming& message);

  void note_press_time(double when) { press_time_ = when; }

  // `pace` stretches animations: 1 is normal, and 0 ends them at once. Returns the window.
  Rect begin_frame(double now, const Theme& theme, float pace);
  void end_frame();
  const std::vector<Node>& nodes() const { return nodes_; }
  std::optional<double> next_frame_in() const { return wake_in_; }
  std::string take_focus_request() { return std::exchange(focus_request_, {}); }

  const Theme& theme() const { return theme_; }
  Rect window() const { return window_; }
  Point pointer() const;
  double now() const { return now_; }

  // Seconds since the last frame, not counting time spent idle.
  float elapsed() const { return elapsed_; }
  bool animates() const { return pace_ > 0; }

  // Nothing is drawn again unless there is input or one of these asks for it.
  void wake_in(double seconds);
  void approach(float& value, float target, float seconds_per_unit);

  // Something that can be pressed. A disabled one is never clicked. If one id can mean several things,
  // `meaning` tells them apart, and a pointer cannot press it for a moment after a change.
  Press control(Node node, std::string_view meaning = {});
  void guard_longer() { guard_.guard_longer(); }

  // Something to read. It gets an id if it has none.
  void note(Role role, Rect rect, std::string name, std::string id = {});

  // A new position for a slider, from a key or assistive technology.
  std::optional<int> take_value(std::string_view id);

  // Brings a field's text up to date. A page has a real input over it, and the desktop sends keys. True if
  // Enter was pressed in it.
  bool edit(const std::string& id, bool was_clicked, std::string& text);
  bool is_editing(std::string_view id) const { return editing_ == id; }

  // True once for a key that was pressed. Under a dialog, only the dialog sees keys.
  bool take_key(std::string_view key);
  std::string_view pending_key() const {
    return is_inert() || (!editing_.empty() && key_ != "Escape") ? std::string_view() : key_;
  }

  // True if a dialog that was already open had a tap beside it.
  bool tapped_outside(Rect sheet);
  void focus(std::string id) { focus_request_ = std::move(id); }

  void begin_group(Role role, std::string id, std::string name, Rect rect);
  void end_group();

  // Returns a rect to cut content from the top of. Hand what is left of it to end_scroll.
  Rect begin_scroll(std::string id, std::string name, Rect rect);
  void end_scroll(Rect rest);
  void scroll_to(std::string_view id, float offset);

  // How tall the area's content was when it was last drawn, or 0.
  float content_height(std::string_view id) { return scroll_state(id).content; }

private:
  struct Scroll {
    std::string id;
    float offset = 0;
    float content = 0;
  };
  struct Open {
    int node = 0;
    Rect clip;
    int notes = 0;
  };

  bool is_inert() const { return (had_dialog_ || has_dialog_) && !in_dialog_; }
  Rect scaled(Rect rect) const {
    return {rect.x * scale_, rect.y * scale_, rect.w * scale_, rect.h * scale_};
  }
  Scroll& scroll_state(std::string_view id);
  int add(Node node);
  Press pointer_press(const std::string& id, PressGuard::Control control);
  void take_input();
  void keep_only_dialog();
  void apply_scale();

  Theme theme_;
  Rect window_;
  float scale_ = 1;
  float pace_ = 1;
  double now_ = 0;
  float elapsed_ = 0;
  std::optional<double> wake_in_;

  std::vector<Incoming> input_;
  std::string activated_;
  std::string key_;
  std::string moved_slider_;
  int slider_value_ = 0;
  std::optional<Incoming> typed_;
  std::string editing_;
  bool met_editing_ = false;
  std::string focus_ring_;
  std::string focus_request_;
  PressGuard guard_;
  double press_time_ = 0;
  std::optional<std::size_t> held_meaning_;  // of what the pointer went down on, if that was open

  std::vector<Node> nodes_;
  std::vector<Open> open_;
  std::vector<Scroll> scrolls_;
  bool had_dialog_ = false;
  bool has_dialog_ = false;
  bool in_dialog_ = false;
  int dialog_first_ = 0;
  int dialog_end_ = 0;
};

}  // namespace baccarat::ui
