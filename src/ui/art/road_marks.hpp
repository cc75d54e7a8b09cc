#pragma once

#include "roads/roads.hpp"
#include "ui/kit/painter.hpp"

namespace baccarat::ui {

// Shape tells the marks apart as well as colour does: Banker's and red marks are round, Player's and blue
// ones square, and the cockroach's strokes lean opposite ways.
void draw_road_mark(Painter& paint, const Theme& theme, Road road, const Mark& mark, Point centre,
                    float cell);

}  // namespace baccarat::ui
