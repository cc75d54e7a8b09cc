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
  Rect roads;
  Rect tally;    // where the roads are too low to have it
  Rect tray;     // beside the roads, on a phone on its side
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

// `cloth` is the room on the felt, unless the table is curved.
FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar);

}  // namespace baccarat::ui
