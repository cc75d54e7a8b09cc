#pragma once

#include "ui/kit/ui.hpp"
#include "ui/shell/sheet.hpp"

namespace baccarat {
class App;
}

namespace baccarat::ui {

// The choice of where to play.
Sheet draw_tables(Ui& ui, App& app);

}  // namespace baccarat::ui
