#pragma once

#include "rules/card.hpp"
#include "ui/kit/painter.hpp"

namespace baccarat::ui {

Colour suit_colour(Suit suit);

// `size` is the height. A negative one draws it upside down.
void draw_suit(Painter& paint, Suit suit, Point centre, float size);

}  // namespace baccarat::ui
