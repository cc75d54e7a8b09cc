#pragma once

#include "rules/money.hpp"
#include "ui/kit/painter.hpp"

namespace baccarat::ui {

// In the colour of the largest chip that `value` covers.
void draw_chip(Painter& paint, Money value, Point centre, float radius);

// The chips that make up `amount`, with the whole amount on the top one.
void draw_stack(Painter& paint, Money amount, Point base, float radius);

void draw_banknote(Painter& paint, Money value, Rect rect);

}  // namespace baccarat::ui
