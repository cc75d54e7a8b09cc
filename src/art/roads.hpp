#pragma once

#include "art/canvas.hpp"
#include "roads/roads.hpp"

namespace baccarat::art {

// Colour never stands alone. A mark has its letter where that fits; elsewhere red is round and blue square,
// and the cockroach's strokes lean opposite ways.
void draw_road_mark(Canvas& canvas, const Theme& theme, Road road, const Mark& mark, Point centre,
                    float cell);

// One road on its paper, scrolled to show `shown` or else its latest mark. Returns the mark nearest to
// `pointer`, or -1.
int draw_road_grid(Canvas& canvas, const Theme& theme, Rect rect, Road road, std::span<const Mark> marks,
                   const Mark* shown = nullptr, Point pointer = {});

}  // namespace baccarat::art
