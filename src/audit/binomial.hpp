#pragma once

#include <cstdint>
#include <vector>

namespace baccarat::history {

struct CountRange {
  std::int64_t low = 0;
  std::int64_t high = 0;

  bool operator==(const CountRange&) const = default;
};

// How often each count comes from independent trials. It is summed, not approximated, so it holds for few
// trials and rare events.
class Binomial {
public:
  Binomial(std::int64_t trials, double chance);

  // Twice the chance of a count this far out on its side, and at most 1.
  double p_value(std::int64_t count) const;

  // The counts whose p-value is above `level`.
  CountRange range(double level) const;

private:
  std::int64_t first_ = 0;       // counts outside `chances_` are too rare to matter
  std::vector<double> chances_;  // from first_
};

}  // namespace baccarat::history
