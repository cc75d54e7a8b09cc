#pragma once

#include <cstdint>

#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat {

// Of a normal distribution, 95% lies within this many standard deviations.
inline constexpr double deviations_for_95 = 1.959964;

// With fewer visits or rounds than this, their scatter says too little for a confidence interval.
inline constexpr std::int64_t fewest_for_interval = 30;

// Of one unit on a bet, from a full shoe.
struct Risk {
  double variance = 0;
  double largest_swing = 1;
};

Risk risk_of(Bet bet, const Rules& rules);

// What a run shows of how far its loss may be from the true one. All amounts are in one unit.
struct Evidence {
  std::int64_t samples = 0;
  double squared_residuals = 0;  // each sample's loss, less what the measured rate makes of its stakes
  double staked = 0;
  double squared_stakes = 0;  // round by round
  double largest_stake = 0;   // that could have been made, whether or not it was
};

// Gives the loss an interval that covers, or the reason why there is none.
void add_margin(LossPerUnit& loss, const Plan& plan, const Evidence& evidence);

// The most that the system can be led to stake in one round of a visit.
Money largest_stake(const Plan& plan, const System& system);

}  // namespace baccarat
