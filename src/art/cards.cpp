#include "art/cards.hpp"

#include <array>

#include "art/courts.hpp"
#include "art/suits.hpp"

namespace baccarat::art {
namespace {

constexpr Colour card_paper = rgb(0xFDFBF3);

void draw_blank(Canvas& canvas, Rect rect) {
  canvas.fill(rect, card_paper, card_radius(rect.w));
  canvas.outline(rect, black.faded(0.16F), card_radius(rect.w));
}

// The classic patterns, which a squeezer reads from the edge: how many pips run down each side, and the
// heights of those in the middle, from -1 at the top row to 1 at the bottom.
struct PipPattern {
  int down_each_side;
  int in_middle;
  std::array<float, 3> middle;
};

constexpr std::array<PipPattern, 9> patterns_from_two{{{0, 2, {-1, 1}},
                                                       {0, 3, {-1, 0, 1}},
                                                       {2, 0, {}},
                                                       {2, 1, {0}},
                                                       {3, 0, {}},
                                                       {3, 1, {-0.5F}},
                                                       {3, 2, {-0.5F, 0.5F}},
                                                       {4, 1, {0}},
                                                       {4, 2, {-0.667F, 0.667F}}}};

void draw_pips(Canvas& canvas, Card card, Point centre, float width) {
  if (card.rank == Rank::ace) return draw_suit(canvas, card.suit, centre, width * 0.46F);
  const PipPattern& pattern = patterns_from_two[static_cast<int>(card.rank) - 2];
  const float size = width * (pattern.down_each_side == 4 ? 0.19F : 0.205F);
  const auto pip = [&](float across, float down) {
    draw_suit(canvas, card.suit, centre + Point{across * 0.165F, down * 0.43F} * width,
              down > 0.01F ? -size : size);
  };
  for (int row = 0; row < pattern.down_each_side; ++row) {
    const float down = 2 * static_cast<float>(row) / static_cast<float>(pattern.down_each_side - 1) - 1;
    pip(-1, down);
    pip(1, down);
  }
  for (int i = 0; i < pattern.in_middle; ++i) pip(0, pattern.middle[i]);
}

void draw_index(Canvas& canvas, Card card, Point centre, float width) {
  const Point place = centre + Point{-0.378F, -0.55F} * width;
  const bool is_wide = card.rank == Rank::ten || card.rank == Rank::queen;
  const auto since = canvas.start();
  canvas.text(place, index_text(card.rank), {width * 0.225F, suit_colour(card.suit), true, Align::centre});
  if (is_wide) canvas.transform(since, place, 0, {card.rank == Rank::ten ? 0.74F : 0.9F, 1});
  if (card.suit != Suit::unknown)
    draw_suit(canvas, card.suit, place + Point{0, 0.19F * width}, width * 0.13F);
}

}  // namespace

Rect CardPose::bounds() const {
  const bool sideways = std::abs(std::sin(angle)) > 0.7F;
  return sideways ? Rect::around(centre, width * card_aspect, width) : upright_card(centre, width);
}

void draw_face(Canvas& canvas, Card card, Point centre, float width, float index_opacity) {
  draw_blank(canvas, upright_card(centre, width));
  if (card.rank >= Rank::jack) {
    draw_court(canvas, card, centre, width * 0.27F);
  } else if (card.rank != Rank::zero) {
    draw_pips(canvas, card, centre, width);
  }
  for (const float angle : {0.0F, pi}) {
    const auto since = canvas.start();
    draw_index(canvas, card, centre, width);
    canvas.transform(since, centre, angle);
    canvas.fade(since, index_opacity);
  }
}

void draw_back(Canvas& canvas, Point centre, float width) {
  constexpr Colour wine = rgb(0x7E1B2B);
  constexpr Colour thread = rgb(0xD9A85C);
  const Rect rect = upright_card(centre, width);
  draw_blank(canvas, rect);
  canvas.fill(rect.inset(width * 0.05F), wine, card_radius(width) * 0.6F);
  canvas.outline(rect.inset(width * 0.09F), thread.faded(0.7F), card_radius(width) * 0.4F);
  for (int row = -4; row <= 4 && width > 30; ++row) {
    for (int column = -3; column <= 3; ++column) {
      if ((row + column) % 2 != 0) continue;
      const Point place{static_cast<float>(column) * 0.098F, static_cast<float>(row) * 0.122F};
      canvas.polygon({{0, -0.095F}, {0.075F, 0}, {0, 0.095F}, {-0.075F, 0}}, rgb(0x9A3038),
                     centre + place * width, width);
    }
  }
  canvas.disc(centre, width * 0.2F, wine);
  canvas.ring(centre, width * 0.18F, thread, std::max(width * 0.016F, 1.0F));
  // A rosette, because any numeral or suit would be taken for the card's own.
  constexpr int petals = 9;
  for (int petal = 0; petal < petals; ++petal) {
    const auto since = canvas.start();
    canvas.polygon({{0, -0.145F}, {0.022F, -0.09F}, {0, -0.02F}, {-0.022F, -0.09F}}, thread, centre, width);
    canvas.transform(since, centre, 2 * pi * static_cast<float>(petal) / petals);
  }
}

void draw_card(Canvas& canvas, std::optional<Card> face, CardPose pose, float turned) {
  if (!face) turned = 0;
  const float lift = std::sin(turned * pi);
  const Point squash{std::abs(std::cos(turned * pi)), 1 + 0.07F * lift};
  auto since = canvas.start();
  canvas.shadow(upright_card(pose.centre, pose.width), card_radius(pose.width), 5 + 8 * lift, 0.36F);
  canvas.transform(since, pose.centre, pose.angle, squash, {0, 2 + 6 * lift});
  since = canvas.start();
  if (face && turned > 0.5F) {
    draw_face(canvas, *face, pose.centre, pose.width);
  } else {
    draw_back(canvas, pose.centre, pose.width);
  }
  canvas.transform(since, pose.centre, pose.angle, squash, {0, -6 * lift});
}

}  // namespace baccarat::art
