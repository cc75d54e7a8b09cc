#pragma once

#include "app/score/scorekeeper.hpp"
#include "ui/kit/ui.hpp"

// The list of saved games and scorecards.
namespace baccarat::ui {

void draw_my_games(Ui& ui, Game& game, Scorekeeper& keeper);

}  // namespace baccarat::ui
