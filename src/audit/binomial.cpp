#include "audit/binomial.hpp"

#include <algorithm>
#include <numeric>

namespace baccarat::history {
namespace {

// Of the likeliest count's chance. That is 21 standard deviations out, so memory grows as √trials.
constexpr double negligible = 1e-100;

}  // namespace

// Each count's chance is its neighbour's times a ratio, so no factorial is needed.
Binomial::Binomial(std::int64_t trials, double chance) {
  const auto n = static_cast<double>(trials);
  const std::int64_t likeliest = std::min(trials, static_cast<std::int64_t>((n + 1) * chance));
  const auto next_over_this = [&](std::int64_t count) {
    const auto k = static_cast<double>(count);
    return (n - k) * chance / ((k + 1) * (1 - chance));
  };
  chances_ = {1};
  for (first_ = likeliest; first_ > 0 && chances_.back() > negligible; --first_)
    chances_.push_back(chances_.back() / next_over_this(first_ - 1));
  std::ranges::reverse(chances_);
  for (std::int64_t count = likeliest; count < trials && chances_.back() > negligible; ++count)
    chances_.push_back(chances_.back() * next_over_this(count));
  const double sum = std::accumulate(chances_.begin(), chances_.end(), 0.0);
  for (double& one : chances_) one /= sum;
}

double Binomial::p_value(std::int64_t count) const {
  if (count < first_ || count >= first_ + std::ssize(chances_)) return 0;
  const auto at = chances_.begin() + static_cast<std::ptrdiff_t>(count - first_);
  const double at_most = std::accumulate(chances_.begin(), at + 1, 0.0);
  const double at_least = std::accumulate(at, chances_.end(), 0.0);
  return std::min(1.0, 2 * std::min(at_most, at_least));
}

CountRange Binomial::range(double level) const {
  const auto counts_in_tail = [level](auto from) {
    std::int64_t counts = 0;
    for (double tail = *from; tail <= level / 2; tail += *++from) ++counts;
    return counts;
  };
  return {first_ + counts_in_tail(chances_.begin()),
          first_ + std::ssize(chances_) - 1 - counts_in_tail(chances_.rbegin())};
}

}  // namespace baccarat::history
