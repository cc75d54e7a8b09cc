#pragma once

#include "app/replay/viewer.hpp"
#include "ui/replay/details.hpp"

namespace baccarat::ui {

// What was checked, results, money and fairness, and what to check against.
Details::Wish draw_summary(Ui& ui, Rect& flow, Viewer& viewer, PaysDialog& pays);

}  // namespace baccarat::ui
