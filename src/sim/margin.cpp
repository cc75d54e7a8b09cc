// A run's own scatter is too small when its rare large losses or wins have hardly come. The exact odds say
// what scatter its stakes should have, so the one is held against the other.
#include "sim/margin.hpp"

#include <algorithm>
#include <cmath>

#include "odds/returns.hpp"
#include "sim/bettor.hpp"

namespace baccarat {
namespace {

// An interval whose variance is this share of the right one still covers 93.7% of the time.
constexpr double least_trusted_share = 0.9;

// The 97.5th percentile, by the first term of its series, which is within 0.2% from 29 degrees of freedom.
double students_t(double freedom) {
  constexpr double z = deviations_for_95;
  return z + (z * z * z + z) / (4 * freedom);
}

}  // namespace

Risk risk_of(Bet bet, const Rules& rules) {
  const Returns returns = returns_of(bet, full_shoe(rules.decks), rules);
  Risk risk{returns.standard_deviation * returns.standard_deviation};
  for (const Return& line : returns.lines) {
    if (line.chance > 0) risk.largest_swing = std::max(risk.largest_swing, line.gain());
  }
  return risk;
}

void add_margin(LossPerUnit& loss, const Plan& plan, const Evidence& evidence) {
  const Risk risk = risk_of(plan.bet, plan.table.rules);
  const double expected = risk.variance * evidence.squared_stakes;
  const double swing = risk.largest_swing * evidence.largest_stake;
  if (risk.variance == 0) {
    loss.no_interval = NoInterval::cannot_win;
  } else if (evidence.samples < fewest_for_interval || evidence.staked == 0) {
    loss.no_interval = NoInterval::too_few;
  } else if (swing * swing > expected) {
    loss.no_interval = NoInterval::rare_swings;
  } else {
    const auto samples = static_cast<double>(evidence.samples);
    const double seen = evidence.squared_residuals * samples / (samples - 1);
    const double allowed = expected + swing * swing;
    const double variance = seen >= least_trusted_share * allowed ? seen : allowed;
    loss.margin = students_t(samples - 1) * std::sqrt(variance) / evidence.staked;
  }
}

Money largest_stake(const Plan& plan, const System& system) {
  Plan every_round = plan;
  every_round.pick = {};
  Money largest;
  for (const bool wins : {false, true}) {
    Bettor bettor(every_round, system);
    for (auto left = plan.rounds_of_visit(0); left > 0 && bettor.ending() == Ending::played_on; --left) {
      largest = std::max(largest, bettor.stake());
      // Oscar's Grind climbs only on wins that come among losses.
      const bool won = wins && (system.method != Method::oscar || left % 3 == 0);
      bettor.settle(won ? Payout{Verdict::win, basis_points_in_whole} : Payout{}, Winner::player);
    }
  }
  return largest;
}

}  // namespace baccarat
