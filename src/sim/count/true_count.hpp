#pragma once

#include <algorithm>
#include <cstdlib>

#include "sim/count/count_plan.hpp"
#include "sim/count/counted_shoe.hpp"

// The true count is the running count × 52 ÷ the unseen cards, with no rounding.
namespace baccarat {

inline bool reaches(const CountedRound& round, Trigger trigger) {
  return std::int64_t{round.running} * cards_per_deck * 100 >=
         std::int64_t{trigger.hundredths} * round.unseen;
}

// A fixed number of buckets of true counts. Each is one count wide, or more for large tags, and the ends hold
// all beyond them.
class CountBuckets {
public:
  static constexpr int size = 200;

  explicit CountBuckets(const Tags& tags) {
    constexpr int largest_small_tag = 5;
    for (const int tag : tags)
      width_ = std::max(width_, (std::abs(tag) + largest_small_tag - 1) / largest_small_tag);
    for (std::size_t under = 1; under < inverses_.size(); ++under)
      inverses_[under] = (std::int64_t{1} << inverse_bits) / static_cast<std::int64_t>(under * width_) + 1;
  }

  int lowest_in(int bucket) const { return (bucket - size / 2) * width_; }
  int bucket_of(const CountedRound& round) const {
    return bucket_of(round.running * cards_per_deck, round.unseen);
  }
  int bucket_of(Trigger trigger) const { return bucket_of(trigger.hundredths, 100); }

private:
  // Multiplying is quicker than dividing, and with this many bits it is exact.
  static constexpr int inverse_bits = 44;

  int bucket_of(int over, int under) const {
    const int span = width_ * under;
    return static_cast<int>(std::clamp(over + size / 2 * span, 0, size * span - 1) * inverses_[under] >>
                            inverse_bits);
  }

  int width_ = 1;
  std::array<std::int64_t, FastDealer::most_cards + 1> inverses_{};
};

}  // namespace baccarat
