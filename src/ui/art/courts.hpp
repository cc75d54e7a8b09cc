#pragma once

#include "rules/card.hpp"
#include "ui/kit/painter.hpp"

namespace baccarat::ui {

// The double-headed jack, queen or king, in a frame that is `half_width` either side of `centre`.
void draw_court(Painter& paint, Card card, Point centre, float half_width);

inline constexpr float court_aspect = 1.9F;

}  // namespace baccarat::ui
