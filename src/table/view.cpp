#include "table/view.hpp"

namespace baccarat {

std::optional<int> HandView::first_face_down() const {
  const int shown_size = shown().size();
  return shown_size < size ? std::optional(shown_size) : std::nullopt;
}

Hand HandView::shown() const {
  Hand hand;
  for (const auto& face : faces) {
    if (!face) break;
    hand.add(*face);
  }
  return hand;
}

std::optional<Side> View::hand_to_turn() const {
  if (!dealing || !both_hands_dealt()) return std::nullopt;
  for (const Side side : both_sides) {
    if (hands[side].first_face_down()) return side;
  }
  return std::nullopt;
}

BySide<HandView> hands_after(const Round& round, int cards) {
  BySide<HandView> hands;
  int left = cards;
  for (int index = 0; index < Hand::max_size; ++index) {
    for (const Side side : both_sides) {
      if (index >= round[side].size() || left-- <= 0) continue;
      hands[side].faces[index] = round[side][index];
      hands[side].size = index + 1;
    }
  }
  const bool complete = cards >= cards_used(round);
  if (hands.banker.size >= 2 && (complete || cards > 4)) hands.player.decision = decide(Side::player, round);
  if (hands.banker.size >= 2 && complete) hands.banker.decision = decide(Side::banker, round);
  return hands;
}

}  // namespace baccarat
