#pragma once

#include "app/play/play.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The shuffle, the cut and the burn, where the hands would be, with a button to skip them.
void draw_ceremony(Ui& ui, Rect area, Play& play);

// The shoe in the corner, and how many cards it holds.
void draw_shoe(Ui& ui, Rect rect, const ShoeView& shoe);

}  // namespace baccarat::ui
