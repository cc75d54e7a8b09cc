#pragma once

#include "app/saves/my_games.hpp"
#include "ui/kit/ui.hpp"

// What was bet, won and lost over all the saved games.
namespace baccarat::ui {

void draw_my_play(Ui& ui, MyGames& games);

}  // namespace baccarat::ui
