#pragma once

#include "art/canvas.hpp"
#include "rules/card.hpp"

// The shapes of the four suits.
namespace baccarat::art {

Colour suit_colour(Suit suit);

// `size` is the height. A negative one draws it upside down.
void draw_suit(Canvas& canvas, Suit suit, Point centre, float size);

}  // namespace baccarat::art
