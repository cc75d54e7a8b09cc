#pragma once

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

// The controls that move through a file.
namespace baccarat::ui {

inline constexpr float step_buttons_width = 5 * touch_size + 40;

// Back and forward by a round or a card, and play or pause.
void draw_step_buttons(Ui& ui, Rect row, Viewer& viewer);
void draw_scrubber(Ui& ui, Rect rect, Viewer& viewer);

// Pressing or dragging on it goes to that round. Its plot lines up with a scrubber of the same width.
void draw_chart(Ui& ui, Rect rect, Viewer& viewer);

void take_transport_keys(Ui& ui, Viewer& viewer);

}  // namespace baccarat::ui
