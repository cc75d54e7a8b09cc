#include "ui/panels/hands_layout.hpp"

namespace baccarat::ui {
namespace {

enum class Thirds { beside, under, abreast };

struct Fit {
  Thirds thirds;
  float card_width;
};

Fit best_fit(float hand_width, float height, float spacing) {
  constexpr float widest_card = 124;
  const float two_across = std::min((hand_width - spacing) / 2, widest_card);
  const Fit beside{Thirds::beside, std::min({(hand_width - 2 * spacing) / (2 + card_aspect),
                                             height / card_aspect, widest_card})};
  const Fit under{Thirds::under, std::min(two_across, (height - spacing) / (1 + card_aspect))};
  const Fit abreast{Thirds::abreast, std::min(two_across, height / card_aspect)};
  const Fit sideways = beside.card_width >= under.card_width * 0.9F ? beside : under;
  // Sideways is how a casino lays a third card, and worth smaller cards as long as they stay easy to read.
  return sideways.card_width >= std::min(abreast.card_width * 0.95F, 64.0F) ? sideways : abreast;
}

// The cards shrink to lie side by side, and overlap only where a rank would otherwise be too small to read.
void lay_abreast(HandPlaces& hand, Rect half, float spacing) {
  constexpr float narrowest_card = 52;
  const CardPose first = hand.cards[0];
  const float width = std::min(first.width, std::max(std::floor((half.w - 2 * spacing) / 3), narrowest_card));
  const float pitch = std::min(width + spacing, (half.w - width) / 2);
  const float reach = pitch + width / 2;
  const float x = std::max(half.x + reach, std::min(hand.heading.centre().x, half.right() - reach));
  const float y = first.centre.y - (first.width - width) * card_aspect / 2;
  const float middle = hand.heading.centre().x;
  hand.facing_third = {
      {{{middle - (width + spacing) / 2, y}, width}, {{middle + (width + spacing) / 2, y}, width}}};
  hand.beside_third = {{{{x - pitch, y}, width}, {{x, y}, width}}};
  hand.cards[2] = {{x + pitch, y}, width};
}

}  // namespace

BySide<HandPlaces> lay_out_hands(Rect area, bool with_captions) {
  const bool roomy = area.w >= 520;
  const float spacing = roomy ? 8 : 4;
  const float middle = roomy ? std::min(area.w * 0.07F, 64.0F) : 14;
  const float heading = area.h >= 190 ? 46 : area.h >= 140 ? 34 : 28;
  const float caption = with_captions ? (roomy ? 20 : 16) : 0;
  const float hand_width = (area.w - middle) / 2;
  const Fit fit = best_fit(hand_width, area.h - heading - caption, spacing);
  const float width = std::max(std::floor(fit.card_width), 16.0F);
  const float height = width * card_aspect;
  const float used = heading + caption + height + (fit.thirds == Thirds::under ? spacing + width : 0);
  const float pair = 2 * width + spacing;

  BySide<HandPlaces> places;
  for (const Side side : both_sides) {
    const float outward = side == Side::player ? -1 : 1;
    const float slack = fit.thirds == Thirds::beside ? 0 : std::min((hand_width - pair) / 2, 24.0F);
    const float x = std::round(area.centre().x + outward * (middle / 2 + slack + pair / 2));
    const float text_width = std::min(pair + 2 * slack + middle - 4, hand_width + middle - 4);
    Rect column = Rect::around({x, area.centre().y}, text_width, used);
    HandPlaces& hand = places[side];
    hand.heading = column.cut_top(heading);
    hand.caption = column.cut_top(caption).moved(0, -3);
    const Rect half = area.column(side == Side::player ? 0 : 1, 2, 6);
    hand.long_caption = {half.x, hand.caption.y, half.w, caption};
    const float y = std::round(column.y) + height / 2;
    hand.cards[0] = {{x - (width + spacing) / 2, y}, width};
    hand.cards[1] = {{x + (width + spacing) / 2, y}, width};
    hand.facing_third = hand.beside_third = {hand.cards[0], hand.cards[1]};
    if (fit.thirds == Thirds::beside) {
      hand.cards[2] = {
          {x + outward * (pair / 2 + spacing + height / 2), y + (height - width) / 2}, width, pi / 2};
    } else if (fit.thirds == Thirds::under) {
      hand.cards[2] = {{x, y + height / 2 + spacing + width / 2}, width, pi / 2};
    } else {
      lay_abreast(hand, area.column(side == Side::player ? 0 : 1, 2, middle + 2 * spacing), spacing);
    }
  }
  return places;
}

}  // namespace baccarat::ui
