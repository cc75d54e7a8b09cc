#pragma once

#include "art/canvas.hpp"
#include "rules/money.hpp"

namespace baccarat::art {

// In the colour of the largest chip that `value` covers.
void draw_chip(Canvas& canvas, Money value, Point centre, float radius);

// The chips that make up `amount`, with the whole amount on the top one.
void draw_stack(Canvas& canvas, Money amount, Point base, float radius);

void draw_banknote(Canvas& canvas, Money value, Rect rect);

}  // namespace baccarat::art
