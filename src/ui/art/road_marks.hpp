#pragma once

#include "roads/roads.hpp"
#include "ui/kit/painter.hpp"

namespace baccarat::ui {

// Colour never stands alone. A mark has its letter where that fits; elsewhere red is round and blue square,
// and the cockroach's strokes lean opposite ways.
void draw_road_mark(Painter& paint, const Theme& theme, Road road, const Mark& mark, Point centre,
                    float cell);

}  // namespace baccarat::ui
