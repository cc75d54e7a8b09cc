#pragma once

#include "art/canvas.hpp"

namespace baccarat::art {

// One of twelve people, head and shoulders in a disc.
void draw_portrait(Canvas& canvas, int person, Point centre, float radius);

}  // namespace baccarat::art
