#pragma once

#include "tutor/progress.hpp"
#include "ui/kit/ui.hpp"

// The drawing chart at any size, for teaching it and for marking it.
namespace baccarat::ui {

inline constexpr float whole_chart_height = 150;
inline constexpr float chart_row_height = 58;

// With the scene's row and cell lit. Under whole_chart_height, a row that is pointed at stands alone.
void draw_lesson_chart(Ui& ui, Rect rect, const Scene& scene);

// Which cells the learner has right, has missed, or has not met.
void draw_weak_map(Ui& ui, Rect& flow, const Progress& progress);

}  // namespace baccarat::ui
