#pragma once

#include "app/odds/bet_workshop.hpp"
#include "ui/odds/parts.hpp"

namespace baccarat::ui {

// A bet's lines to type in, and its odds from a full shoe of `decks` as they are typed.
void draw_workshop(Ui& ui, const PageLayout& layout, Game& game, BetWorkshop& workshop, int decks);

}  // namespace baccarat::ui
