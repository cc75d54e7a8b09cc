#pragma once

#include "ui/kit/ui.hpp"

// Where the parts of a tournament's table go.
namespace baccarat::ui {

struct HeatLayout {
  Rect call;
  Rect about;
  Rect standings;
  Rect cards;
  Rect outlook;
  Rect spots;
  Rect tray;
  Rect buttons;
  bool cards_cover_bets = false;  // there is no room for both, so they take turns
};

// Cuts off `area` what lies under the felt, which is nothing on a wide screen.
Rect cut_heat_buttons(Rect& area);
HeatLayout lay_out_heat(Rect cloth, Rect buttons_under_felt);

}  // namespace baccarat::ui
