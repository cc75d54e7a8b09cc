#pragma once

#include "art/canvas.hpp"
#include "rules/card.hpp"

namespace baccarat::art {

// The double-headed jack, queen or king, in a frame that is `half_width` either side of `centre`.
void draw_court(Canvas& canvas, Card card, Point centre, float half_width);

inline constexpr float court_aspect = 1.9F;

}  // namespace baccarat::art
