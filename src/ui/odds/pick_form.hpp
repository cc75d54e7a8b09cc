#pragma once

#include "app/game.hpp"
#include "app/odds/pick_builder.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The controls that build a pick for this bet.
void draw_pick_form(Ui& ui, Rect& flow, Game& game, PickBuilder& builder, Bet bet);

}  // namespace baccarat::ui
