#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ui/kit/node.hpp"

namespace baccarat::ui {

// Keeps a pointer from pressing what its owner cannot have seen yet. For a moment, it closes a place where
// the control has changed its meaning under the last press, or all by itself, as when a deal ends. A change
// that the person made from somewhere else closes nothing: a bet and then Deal can be as quick as they like.
class PressGuard {
public:
  // Longer than the gap in a double tap, and shorter than it takes to read a label and choose to press it.
  static constexpr double moment = 0.4;

  struct Control {
    std::size_t meaning = 0;  // equal for as long as a press would do the same
    Rect rect;
  };

  void begin_frame(double now);

  // Every control on show is met once a frame.
  void meet(Control control);

  // The seconds until all of it is open, unless it is now.
  std::optional<double> wait_for(Control control) const;
  bool is_open(Control control, Point pointer, double when) const;
  void note_click(Control control);
  // For the press just noted, where a late second tap would stake chips.
  void guard_longer();

  // Whatever changes next was asked for.
  void note_input() { prompted_frames_ = frames_to_show_input; }

private:
  // The frame that acts, and the next, which shows the result.
  static constexpr int frames_to_show_input = 2;

  struct Closure {
    Rect rect;
    std::optional<std::size_t> spared;  // the meaning that was pressed there
    double until = 0;
  };

  double now_ = 0;
  int prompted_frames_ = 0;
  bool is_prompted_ = false;
  std::vector<Control> shown_;
  std::vector<Control> shown_before_;
  std::vector<Closure> closures_;
};

}  // namespace baccarat::ui
