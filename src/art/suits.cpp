#include "art/suits.hpp"

#include <array>
#include <vector>

namespace baccarat::art {
namespace {

using Curve = std::array<Point, 4>;

// The outline of a shape that is the same left and right, from cubic curves down its right side.
std::vector<Point> mirrored(std::initializer_list<Curve> right_side) {
  constexpr int steps = 6;
  std::vector<Point> points{right_side.begin()->front()};
  for (const auto& [a, b, c, d] : right_side) {
    for (int step = 1; step <= steps; ++step) {
      const float t = static_cast<float>(step) / steps;
      const Point middle = mix(b, c, t);
      points.push_back(mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t));
    }
  }
  for (std::size_t i = points.size() - 2; i > 0; --i) points.push_back({-points[i].x, points[i].y});
  return points;
}

void draw_stem(Canvas& canvas, Point centre, float size, Colour colour) {
  canvas.polygon(
      {{-0.03F, 0.05F}, {0.03F, 0.05F}, {0.07F, 0.36F}, {0.19F, 0.5F}, {-0.19F, 0.5F}, {-0.07F, 0.36F}},
      colour, centre, size);
}

}  // namespace

Colour suit_colour(Suit suit) {
  return suit == Suit::hearts || suit == Suit::diamonds ? rgb(0xC8202F) : rgb(0x1B1E26);
}

void draw_suit(Canvas& canvas, Suit suit, Point centre, float size) {
  static const auto heart = mirrored({{{{0, -0.24F}, {0.06F, -0.54F}, {0.47F, -0.56F}, {0.47F, -0.19F}}},
                                      {{{0.47F, -0.19F}, {0.47F, 0.08F}, {0.16F, 0.24F}, {0, 0.5F}}}});
  static const auto spade = mirrored({{{{0, -0.52F}, {0.14F, -0.28F}, {0.45F, -0.14F}, {0.45F, 0.1F}}},
                                      {{{0.45F, 0.1F}, {0.45F, 0.38F}, {0.1F, 0.4F}, {0, 0.14F}}}});
  static const auto diamond = mirrored({{{{0, -0.53F}, {0.12F, -0.33F}, {0.25F, -0.15F}, {0.41F, 0}}},
                                        {{{0.41F, 0}, {0.25F, 0.15F}, {0.12F, 0.33F}, {0, 0.53F}}}});
  const Colour colour = suit_colour(suit);
  switch (suit) {
    case Suit::hearts: return canvas.polygon(heart, colour, centre, size);
    case Suit::diamonds: return canvas.polygon(diamond, colour, centre, size);
    case Suit::spades:
      canvas.polygon(spade, colour, centre, size);
      return draw_stem(canvas, centre, size, colour);
    case Suit::clubs:
      for (const Point leaf : {Point{0, -0.27F}, Point{-0.255F, 0.1F}, Point{0.255F, 0.1F}}) {
        canvas.disc(centre + leaf * size, std::abs(size) * 0.225F, colour);
      }
      canvas.disc(centre, std::abs(size) * 0.12F, colour);
      return draw_stem(canvas, centre, size, colour);
    case Suit::unknown: return canvas.disc(centre, std::abs(size) * 0.3F, rgb(0x69707A));
  }
}

}  // namespace baccarat::art
