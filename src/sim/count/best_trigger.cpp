// What a round paid is mostly luck, and takes millions to average out. Its exact gain takes hundreds.
#include "sim/count/best_trigger.hpp"

#include <numeric>

namespace baccarat {

std::optional<Trigger> best_trigger(int decks, const CountingDealer& shoes, const ExactPlay& exact,
                                    const CountBuckets& buckets, const Effects& effects) {
  constexpr int trial_shoes = 8192;
  constexpr std::size_t samples_in_bucket = 512;
  std::array<int, CountBuckets::size> rounds{};
  std::vector<std::vector<ValueCounts>> samples(rounds.size());
  CountedShoe shoe;
  std::vector<ValueCounts> unseen;
  for (int number = 0; number < trial_shoes; ++number) {
    shoes.deal(first_trial_shoe + number, shoe);
    unseen.clear();
    for (std::size_t i = 0; i < shoe.size; ++i) {
      const int bucket = buckets.bucket_of(shoe.dealt[i]);
      // Rounds of one shoe are alike, so the more a bucket has, the more it passes over.
      const std::size_t taken = samples[bucket].size();
      const int earlier = rounds[bucket]++;
      if (taken == samples_in_bucket || earlier % (1 + taken / 64) != 0) continue;
      if (unseen.empty()) shoe.add_unseen(decks, unseen);
      samples[bucket].push_back(unseen[i]);
    }
  }
  std::optional<Trigger> best;
  double best_gain = 0;
  double gain = 0;
  for (int bucket = CountBuckets::size - 1; bucket >= 0; --bucket) {
    if (rounds[bucket] == 0) continue;
    const std::vector<double> gains = exact.gains_of(samples[bucket], effects);
    gain +=
        std::accumulate(gains.begin(), gains.end(), 0.0) * rounds[bucket] / static_cast<double>(gains.size());
    if (gain <= best_gain) continue;
    best_gain = gain;
    best = Trigger{100 * buckets.lowest_in(bucket)};
  }
  return best;
}

}  // namespace baccarat
