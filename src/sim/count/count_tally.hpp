#pragma once

#include <array>
#include <cstdint>

#include "sim/count/count_report.hpp"
#include "sim/count/true_count.hpp"

namespace baccarat {

// Samples, in memory that does not grow with their number.
struct Moments {
  std::int64_t count = 0;
  double sum = 0;
  double squares = 0;

  void add(double sample) { merge({1, sample, sample * sample}); }
  void merge(const Moments& other) {
    count += other.count;
    sum += other.sum;
    squares += other.squares;
  }
  double mean() const { return count == 0 ? 0 : sum / static_cast<double>(count); }
  double squared_residuals() const { return std::max(0.0, squares - sum * mean()); }
  double variance() const { return count < 2 ? 0 : squared_residuals() / static_cast<double>(count - 1); }
};

// What some shoes gained. A gain is what was paid, or in perfect play the exact mean of that.
struct CountTally {
  static constexpr int depths = 13;
  static constexpr int cards_in_depth(int decks) { return decks * cards_per_deck / depths; }

  std::array<Moments, CountBuckets::size> by_count{};
  std::array<std::int64_t, CountBuckets::size> bets_by_count{};
  std::array<std::int64_t, depths> rounds_by_depth{};
  std::array<Moments, depths> bets_by_depth{};
  Moments shoes;
  Moments paid;  // by shoe
  std::int64_t shoes_bet = 0;

  void merge(const CountTally& other);

  // Adds what was measured to a report that has its tags and trigger.
  void fill(CountReport& report, const Plan& plan) const;
};

}  // namespace baccarat
