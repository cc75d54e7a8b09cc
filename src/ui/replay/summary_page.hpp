#pragma once

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// What was checked, results, money and fairness, and what to check against. True if the person asks to choose
// how the file is read.
bool draw_summary(Ui& ui, Rect& flow, Viewer& viewer);

}  // namespace baccarat::ui
