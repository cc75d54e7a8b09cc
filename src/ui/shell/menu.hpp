#pragma once

#include "ui/kit/ui.hpp"
#include "ui/shell/sheet.hpp"

namespace baccarat {
class App;
}

namespace baccarat::ui {

// The actions that have no room on the screen, and the way to the other dialogs.
Sheet draw_menu(Ui& ui, App& app, bool with_tabs);

// Downloads the scorecard or the tournament that is on show, and otherwise the game.
void save_record(App& app);

}  // namespace baccarat::ui
