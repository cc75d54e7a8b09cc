#pragma once

#include "app/game.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

void draw_my_games(Ui& ui, Game& game);

}  // namespace baccarat::ui
