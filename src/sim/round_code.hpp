#pragma once

#include <cstdint>

#include "rules/definition.hpp"

namespace baccarat {

// A round as a small number, so that its pay is one look-up: the place of its totals, and above that its
// pairs or, for a bet that needs the cards themselves, the tier that settles it, from 1.
using RoundCode = std::uint16_t;

inline constexpr int codes_without_pairs = totals_places;
inline constexpr int round_code_count = pairs_places * codes_without_pairs;

constexpr RoundCode pair_code(bool player, bool banker, bool suited, bool twins) {
  return static_cast<RoundCode>((int{player} + 2 * int{banker} + 4 * int{suited} + 8 * int{twins}) *
                                codes_without_pairs);
}

constexpr RoundCode code_of(const Outcome& outcome) {
  return static_cast<RoundCode>(place_of_pairs(outcome) * totals_places + place_of_totals(outcome));
}

constexpr Outcome outcome_of(RoundCode code) {
  const int pairs = code / codes_without_pairs;
  Outcome outcome = totals_at(code % totals_places);
  outcome.pair = {pairs % 2 != 0, pairs / 2 % 2 != 0};
  outcome.suited_pair = pairs / 4 % 2 != 0;
  outcome.twin_pairs = pairs / 8 != 0;
  return outcome;
}

constexpr Winner winner_of(RoundCode code) { return winner_of(code / 10 % 10, code % 10); }

// The code must come from a dealer for this bet, or for one that reads the same.
inline Payout payout(Bet bet, RoundCode code, const Rules& rules) {
  const Definition& definition = definition_of(bet);
  if (definition.reads <= Reads::pairs) return payout(bet, outcome_of(code), rules);
  const std::size_t tier = code / totals_places;
  return tier == 0 || tier > definition.tiers.size() ? Payout{}
                                                     : payout(bet, definition.tiers[tier - 1], rules);
}

}  // namespace baccarat
