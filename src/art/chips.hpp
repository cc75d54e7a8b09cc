#pragma once

#include <span>
#include <vector>

#include "art/canvas.hpp"
#include "rules/money.hpp"

// Chips of the casino's denominations, alone and in stacks, and cash.
namespace baccarat::art {

// In the colour of the largest chip that `value` covers.
void draw_chip(Canvas& canvas, Money value, Point centre, float radius);

struct Chips {
  Money each;
  std::int64_t count = 0;

  bool operator==(const Chips&) const = default;
};

// The fewest chips that make `amount`, largest first. Any cents are one silver piece.
std::vector<Chips> chips_in(Money amount);

// Chips as a dealer cuts them to be counted: 25s and 500s in fours, and the rest in fives.
std::vector<Chips> cut_into_piles(std::span<const Chips> chips);

// One stack from the side, with its first chips at the bottom. It is as wide as `place` and stands on its
// foot. Chips grow thinner to fit its height, and no more than twenty are drawn.
void draw_stack(Canvas& canvas, std::span<const Chips> chips, Rect place);
void draw_stack(Canvas& canvas, Money amount, Rect place);

// A stack with its amount on a tag at its foot. A long tag is wider than `place`.
void draw_stake(Canvas& canvas, Money amount, Rect place);

// The same with a golden tag and a plus.
void draw_winnings(Canvas& canvas, Money amount, Rect place);

// Piles side by side, as large as `place` allows, and with no figure on them.
void draw_piles(Canvas& canvas, std::span<const Chips> piles, Rect place);

// A plain disc that stands for commission owed, with the whole chips of it.
void draw_marker(Canvas& canvas, Money owed, Point centre, float radius);

void draw_banknote(Canvas& canvas, Money value, Rect rect);

}  // namespace baccarat::art
