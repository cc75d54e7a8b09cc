#pragma once

#include "app/game.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// True until a visitor has bought chips or watched a round. An embedded table has its author's words instead.
bool greets_newcomer(const Game& game);

// What the game is, and the way to the lessons, where the cards will lie.
void draw_welcome(Ui& ui, Rect area, Game& game);

}  // namespace baccarat::ui
