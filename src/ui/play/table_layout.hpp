#pragma once

#include <optional>

#include "art/geometry.hpp"
#include "table/settings.hpp"
#include "ui/kit/theme.hpp"
#include "ui/play/curve.hpp"

// Where each part of the Play screen goes, at any size. Sizes are in CSS pixels.
namespace baccarat::ui {

// A part that has no room has no height.
struct ScreenLayout {
  Rect felt;
  Rect why;
  Rect roads;    // only where all five have room
  Rect buttons;  // off the felt, where the thumb is
  bool is_curved = false;
  bool is_close_up = false;
};

// In a close-up the person is squeezing a card, and what is idle makes way for it.
ScreenLayout lay_out_screen(Rect area, const Settings& settings, bool is_close_up = false);

struct FeltLayout {
  Rect facts;  // round and limits
  Rect call;
  Rect shoe;
  Rect why_button;
  Rect hands;
  Rect roads;     // where they have no place of their own, they take turns with the hands
  Rect big_road;  // what stays of them beside the hands
  Rect win_bar;
  Rect lesson;  // the latest explanation, where there is no panel for it
  Rect seats;   // a row of them, or on a curved table their commission boxes
  std::optional<Curve> curve;
  Rect close_up;
  ByBet<Rect> spots;
  Rect side_bets_button;  // stands for side spots that have no room
  Rect tray;
  Rect secondary;
  Rect primary;
  bool call_has_tip = false;
};

// `cloth` is the room on the felt.
FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar);
FeltLayout lay_out_curved(const ScreenLayout& screen, const Settings& settings, bool with_win_bar);

}  // namespace baccarat::ui
