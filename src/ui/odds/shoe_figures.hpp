#pragma once

#include "game/odds/shoe_odds.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Each side's chance, each bet's cost, and a chart of one. Pressing a bet makes it the charted one.
void draw_shoe_figures(Ui& ui, Rect& flow, const ShoeOdds& model, Bet& charted);

}  // namespace baccarat::ui
