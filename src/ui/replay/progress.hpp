#pragma once

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// A bar for each reading, export and link that is under way, laid over the top of `area`.
void draw_progress(Ui& ui, Rect area, Viewer& viewer);

}  // namespace baccarat::ui
