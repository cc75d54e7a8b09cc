#include "odds/odds.hpp"
#include "rules/drawing.hpp"

namespace baccarat {
namespace {

using WinnerWays = std::array<double, winner_names.size()>;

// Plays the round out in every way that agrees with the cards on the felt.
class Completions {
public:
  Completions(const Composition& unseen, const BySide<HandView>& hands)
      : unseen_(unseen.values()), left_(unseen.size()), taken_(unseen.is_infinite() ? 0 : 1), hands_(hands) {}

  WinnerWays count() {
    play_on({}, 1);
    return chances_;
  }

private:
  static Hand with(Hand hand, int value) {
    hand.add({static_cast<Rank>(value)});
    return hand;
  }

  void play_on(const Round& round, double chance) {
    const auto side = next_to_draw(round);
    if (!side) {
      const bool fits =
          round.player.size() >= hands_.player.size && round.banker.size() >= hands_.banker.size;
      if (fits) chances_[static_cast<std::size_t>(winner_of(round))] += chance;
      return;
    }
    Round next = round;
    if (const auto face = hands_[*side].faces[round[*side].size()]) {
      next[*side].add(*face);
      return play_on(next, chance);
    }
    const double each = chance / left_;
    left_ -= taken_;
    for (int value = 0; value < value_count; ++value) {
      if (unseen_[value] == 0) continue;
      next[*side] = with(round[*side], value);
      unseen_[value] -= taken_;
      play_on(next, each * (unseen_[value] + taken_));
      unseen_[value] += taken_;
    }
    left_ += taken_;
  }

  ValueCounts unseen_;
  int left_;
  int taken_;  // from the shoe, by dealing a card
  BySide<HandView> hands_;
  WinnerWays chances_{};
};

WinnerWays before_any_card(const Composition& unseen) {
  const auto [player, banker, tie] = odds_of(unseen, {}, {})->by_winner;
  return {static_cast<double>(player), static_cast<double>(banker), static_cast<double>(tie)};
}

}  // namespace

std::optional<Chances> win_chances(const Composition& unseen, const BySide<HandView>& hands) {
  int face_up = 0;
  for (const Side side : both_sides) {
    for (const auto& face : hands[side].faces) face_up += face ? 1 : 0;
  }
  if (unseen.size() + face_up < most_cards_in_round) return std::nullopt;
  const bool nothing_known = face_up == 0 && hands.player.size <= 2 && hands.banker.size <= 2;
  const auto [player, banker, tie] =
      nothing_known ? before_any_card(unseen) : Completions(unseen, hands).count();
  const double all = player + banker + tie;
  if (all == 0) return std::nullopt;
  return Chances{player / all, banker / all, tie / all};
}

}  // namespace baccarat
