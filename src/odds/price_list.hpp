#pragma once

#include <cstdint>
#include <vector>

#include "rules/bets.hpp"

namespace baccarat {

// The outcomes that one tier settles. Which they are depends on no shoe and no pay, so pricing a bet is only
// adding up their counts.
struct SettledBy {
  Bet bet = Bet::player;
  const Tier* tier = nullptr;
  std::vector<std::uint16_t> outcomes;  // places in count_pairs() for a pair bet, or else in RoundCounts
};

// For every tier of every bet. It is worked out from the rules at the first call.
const std::vector<SettledBy>& price_list(RuleSet set);

}  // namespace baccarat
