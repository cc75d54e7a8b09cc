#include "ui/kit/press_guard.hpp"

#include <algorithm>
#include <utility>

namespace baccarat::ui {
namespace {

// How late a press may be heard of, in seconds, and still be judged by when it was made.
constexpr double longest_lag = 5;

bool do_overlap(Rect a, Rect b) {
  constexpr float rounding = 0.5F;  // neighbours share an edge
  a = a.inset(rounding);
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

}  // namespace

void PressGuard::begin_frame(double now) {
  now_ = now;
  std::swap(shown_before_, shown_);
  shown_.clear();
  is_prompted_ = prompted_frames_ > 0;
  prompted_frames_ = std::max(prompted_frames_ - 1, 0);
  std::erase_if(closures_, [now](const Closure& closure) { return closure.until + longest_lag <= now; });
}

void PressGuard::meet(Control control) {
  shown_.push_back(control);
  const auto is_same = [&control](Control other) { return other.meaning == control.meaning; };
  const auto is_under = [&control](Control other) { return do_overlap(other.rect, control.rect); };
  if (!is_prompted_ && std::ranges::none_of(shown_before_, is_same) &&
      std::ranges::any_of(shown_before_, is_under))
    closures_.push_back({control.rect, std::nullopt, now_ + moment});
}

std::optional<double> PressGuard::wait_for(Control control) const {
  std::optional<double> wait;
  for (const Closure& closure : closures_) {
    if (now_ < closure.until && closure.spared != control.meaning && do_overlap(closure.rect, control.rect))
      wait = closure.until - now_;
  }
  return wait;
}

bool PressGuard::is_open(Control control, Point pointer, double when) const {
  return std::ranges::none_of(closures_, [&](const Closure& closure) {
    return when < closure.until && closure.spared != control.meaning && closure.rect.contains(pointer);
  });
}

void PressGuard::note_click(Control control) {
  // Only a press that follows its like, with none between, can be the second half of a double tap.
  std::erase_if(closures_, [](const Closure& closure) { return closure.spared.has_value(); });
  closures_.push_back({control.rect, control.meaning, now_ + moment});
  note_input();
  // The controls that are still to be met in this frame already show what the press did.
  is_prompted_ = true;
}

void PressGuard::guard_longer() {
  for (Closure& closure : closures_) {
    if (closure.spared && closure.until == now_ + moment) closure.until += moment;
  }
}

}  // namespace baccarat::ui
