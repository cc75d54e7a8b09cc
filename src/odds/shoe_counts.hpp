#pragma once

#include <cstdint>
#include <optional>

#include "odds/card_counts.hpp"
#include "odds/round_counts.hpp"

namespace baccarat {

// Counts the sequences that each tier of a bet settles, in the quickest way for what the bet reads. Bets
// share what has been counted. The shoe must hold six cards, and outlive this.
class ShoeCounts {
public:
  explicit ShoeCounts(const Composition& shoe);

  std::int64_t all() const { return all_; }
  TierCounts of(const Definition& bet);

  // The same, but what is slow to count from a full shoe is remembered.
  TierCounts of(Bet bet, RuleSet set);

private:
  const Composition& shoe_;
  int cards_;
  std::int64_t all_;
  std::optional<RoundCounts::Flat> totals_;
  std::optional<std::array<double, pairs_places>> pairs_;
  std::optional<std::array<double, first_two_places>> first_two_;
};

}  // namespace baccarat
