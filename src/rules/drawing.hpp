#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "rules/round.hpp"

namespace baccarat {

// A set of the numbers 0 to 9: totals, or what cards are worth.
struct ValueSet {
  unsigned bits = 0;

  static constexpr ValueSet range(int low, int high) { return {(2U << high) - (1U << low)}; }
  bool operator==(const ValueSet&) const = default;
  constexpr ValueSet without(int value) const { return {bits & ~(1U << value)}; }
  constexpr bool contains(int value) const { return (bits >> value & 1U) != 0; }
};

inline constexpr ValueSet any_value = ValueSet::range(0, 9);

// The totals on which Player draws, and Banker too if Player stood.
inline constexpr ValueSet drawing_totals = ValueSet::range(0, 5);

// The worths of Player's third card against which Banker draws.
constexpr ValueSet banker_draws_against(int banker_total) {
  switch (banker_total) {
    case 0:
    case 1:
    case 2: return any_value;
    case 3: return any_value.without(8);
    case 4: return ValueSet::range(2, 7);
    case 5: return ValueSet::range(4, 7);
    case 6: return ValueSet::range(6, 7);
    default: return {};
  }
}

enum class Reason : std::uint8_t {
  natural,       // either hand has one, so nobody draws
  own_total,     // Player acts on its total
  player_stood,  // Banker acts on its total
  third_card,    // Banker acts on its total and Player's third card
};

// A draw or a stand, with all that an explanation needs.
struct Decision {
  Side side = Side::player;
  bool draws = false;
  Reason reason = Reason::natural;
  int total = 0;      // of the hand's first two cards
  int looked_at = 0;  // the worth of Player's third card for Reason::third_card, else `total`
  ValueSet draws_on;  // the values of `looked_at` that draw

  bool operator==(const Decision&) const = default;
};

constexpr bool has_natural(int player_total, int banker_total) {
  return player_total >= lowest_natural || banker_total >= lowest_natural;
}

// Totals are of the first two cards.
constexpr Decision player_decision(int player_total, int banker_total) {
  if (has_natural(player_total, banker_total)) {
    return {Side::player, false, Reason::natural, player_total, player_total, {}};
  }
  const bool draws = drawing_totals.contains(player_total);
  return {Side::player, draws, Reason::own_total, player_total, player_total, drawing_totals};
}

constexpr Decision banker_decision(int player_total, int banker_total, std::optional<int> player_third) {
  if (has_natural(player_total, banker_total)) {
    return {Side::banker, false, Reason::natural, banker_total, banker_total, {}};
  }
  const ValueSet draws_on = player_third ? banker_draws_against(banker_total) : drawing_totals;
  const int looked_at = player_third.value_or(banker_total);
  const Reason reason = player_third ? Reason::third_card : Reason::player_stood;
  return {Side::banker, draws_on.contains(looked_at), reason, banker_total, looked_at, draws_on};
}

// Needs the first four cards, and for Banker whatever Player drew.
constexpr Decision decide(Side side, const Round& round) {
  const int player = round.player.first_total();
  const int banker = round.banker.first_total();
  if (side == Side::player) return player_decision(player, banker);
  const bool player_drew = round.player.size() == Hand::max_size;
  return banker_decision(player, banker, player_drew ? std::optional(round.player[2].value()) : std::nullopt);
}

// Who gets the next card, or nothing when the round is complete.
constexpr std::optional<Side> next_to_draw(const Round& round) {
  if (round.banker.size() < 2) return round.player.size() > round.banker.size() ? Side::banker : Side::player;
  for (const Side side : both_sides) {
    if (round[side].size() == 2 && decide(side, round).draws) return side;
  }
  return std::nullopt;
}

// Plays from the front of `shoe`. Nothing if it runs out.
constexpr std::optional<Round> play_round(std::span<const Card> shoe) {
  Round round;
  std::size_t used = 0;
  while (const auto side = next_to_draw(round)) {
    if (used == shoe.size()) return std::nullopt;
    round[*side].add(shoe[used++]);
  }
  return round;
}

}  // namespace baccarat
