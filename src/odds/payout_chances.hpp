#pragma once

#include <vector>

#include "rules/bets.hpp"

// The chance of each thing that a bet can pay.
namespace baccarat {

struct PayoutChance {
  Payout pays;
  double chance = 0;

  // Per unit staked.
  double gain() const { return pays.basis_points / double{basis_points_in_whole}; }
};

// Every payout that the bet can have from a full shoe, a loss included, once each.
std::vector<PayoutChance> payout_chances(Bet bet, const Rules& rules);

}  // namespace baccarat
