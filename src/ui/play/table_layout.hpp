#pragma once

#include "art/geometry.hpp"
#include "table/settings.hpp"
#include "ui/kit/theme.hpp"

namespace baccarat::ui {

// A part that has no room has no height.
struct ScreenLayout {
  Rect felt;
  Rect why;
  Rect roads;
  Rect buttons;  // under the felt on an upright phone, where the thumb is
};

ScreenLayout lay_out_screen(Rect area, const Settings& settings);

struct FeltLayout {
  Rect facts;  // round and limits
  Rect call;
  Rect shoe;
  Rect why_button;
  Rect hands;
  Rect win_bar;
  Rect lesson;  // the latest explanation, where there is no panel for it
  Rect seats;
  ByBet<Rect> spots;
  Rect side_bets_button;  // stands for side spots that have no room
  Rect tray;
  Rect secondary;
  Rect primary;
  bool call_has_tip = false;
};

// `cloth` is the room on the felt.
FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar);

}  // namespace baccarat::ui
