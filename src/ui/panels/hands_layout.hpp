#pragma once

#include <array>

#include "art/cards.hpp"
#include "rules/round.hpp"
#include "ui/kit/theme.hpp"

// Where each card of the two hands lies.
namespace baccarat::ui {

struct HandPlaces {
  Rect heading;       // the hand's name and total
  Rect caption;       // who holds it; no height unless asked for
  Rect long_caption;  // the hand's whole half of the table
  std::array<CardPose, Hand::max_size> cards;
  std::array<CardPose, 2> facing_third;  // the first two, at the size of the other hand's three
  std::array<CardPose, 2> beside_third;  // where the first two go when a third comes
};

// The largest cards that fit. Third cards lie sideways, beside or under the hand. In a tight space the
// first two make room for it.
BySide<HandPlaces> lay_out_hands(Rect area, bool with_captions = false);

}  // namespace baccarat::ui
