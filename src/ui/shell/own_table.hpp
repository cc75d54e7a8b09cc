#pragma once

#include "app/game.hpp"
#include "ui/kit/ui.hpp"
#include "ui/shell/sheet.hpp"

namespace baccarat::ui {

// The rules, limits and bets of the table that the person is at.
Sheet draw_own_table(Ui& ui, Game& game);

}  // namespace baccarat::ui
