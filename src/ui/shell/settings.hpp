#pragma once

#include "app/game.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The person's preferences. True when it closes.
bool draw_settings(Ui& ui, Game& game);

}  // namespace baccarat::ui
