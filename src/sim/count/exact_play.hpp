#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/count/count_plan.hpp"
#include "sim/count/counted_shoe.hpp"
#include "sim/count/polynomial.hpp"

namespace baccarat {

// The exact gain of a bet before a round, from the unseen cards.
class ExactPlay {
public:
  ExactPlay(const Plan& plan, const PaysByWorth& pays);

  // One for each round of the shoes, in order. Each has the sign that exact_gain() gives it.
  std::vector<double> gains_before(std::span<const CountedShoe> shoes) const;

  // From worths alone. For a bet that reads faces these are estimates, from its effects.
  std::vector<double> gains_of(std::span<const ValueCounts> shoes, const Effects& effects) const;

private:
  Bet bet_;
  Rules rules_;
  std::optional<GainPolynomial> polynomial_;
};

}  // namespace baccarat
