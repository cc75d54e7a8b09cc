#pragma once

#include <cstdint>

#include "app/game.hpp"
#include "app/play/controls.hpp"
#include "ui/kit/ui.hpp"

// The Settings dialog.
namespace baccarat::ui {

enum class MenuExit : std::uint8_t { none, closed, to_glossary, to_side_bets };

// Settings, and the actions that have no room on the screen.
MenuExit draw_menu(Ui& ui, Game& game, Controls& controls, bool with_tabs);

}  // namespace baccarat::ui
