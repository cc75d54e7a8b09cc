#pragma once

#include <vector>

#include "odds/shoe_counts.hpp"

// A bet's table of returns, as a review prints it.
namespace baccarat {

struct Return {
  const Tier* tier = nullptr;  // null for the loss
  Payout pays;
  double chance = 0;

  // Per unit staked.
  double gain() const { return pays.basis_points / double{basis_points_in_whole}; }
  double expected_gain() const { return chance * gain(); }
};

struct Returns {
  std::vector<Return> lines;  // one for each tier, and then the loss
  double house_edge = 0;
  double standard_deviation = 0;

  double chance_of(Verdict verdict) const;
};

// The shoe must hold six cards.
Returns returns_of(Bet bet, const Composition& shoe, const Rules& rules);

// For a bet that is in no Rules yet, at the pays that it lists.
Returns returns_of(const Definition& bet, const Composition& shoe);

// What is wrong with a bet that reads well: a line that can never hold, or pays that favour the player.
std::vector<Mistake> faults_of(const Definition& bet, const Returns& from_full_shoe);

}  // namespace baccarat
