#pragma once

#include "sim/count/exact_play.hpp"
#include "sim/count/true_count.hpp"

namespace baccarat {

// No run is long enough to reach it, so a trigger is never measured on the shoes that chose it.
inline constexpr std::uint64_t first_trial_shoe = std::uint64_t{1} << 62U;

// The true count from which betting gains most. Nothing if none gains.
std::optional<Trigger> best_trigger(int decks, const CountingDealer& shoes, const ExactPlay& exact,
                                    const CountBuckets& buckets, const Effects& effects);

}  // namespace baccarat
