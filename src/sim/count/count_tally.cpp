#include "sim/count/count_tally.hpp"

#include <cmath>

#include "sim/margin.hpp"

namespace baccarat {
namespace {

// A few shoes hold most of perfect play's gain, so it takes this many with a bet for an interval that covers.
constexpr std::int64_t fewest_perfect_shoes = 300;

// A run that lacks those shoes has both a low mean and a low scatter. This is the first term of Edgeworth's
// correction for a skewness of 4, which is about theirs.
constexpr double allowance_for_skew = 3;

// Rounds with one pay each are near enough independent, but their exact gains are not. As for a whole run,
// there is no interval where one large pay could outweigh the rest.
double margin_of_rounds(const Moments& gains, const CountReport& report, const Risk& risk) {
  const auto count = static_cast<double>(gains.count);
  const bool is_enough =
      gains.count >= fewest_for_interval && risk.largest_swing * risk.largest_swing <= risk.variance * count;
  if (report.perfect || !is_enough) return 0;
  return deviations_for_95 * std::sqrt(std::max(gains.variance(), risk.variance) / count);
}

// Up to about twenty bins, one of which starts at the trigger. The rarest counts join those at the ends.
std::vector<CountBin> bins_by_count(const CountTally& tally, const CountReport& report, const Risk& risk) {
  constexpr int most_bins = 20;
  const std::int64_t tail = report.rounds / 400;
  const auto end_from = [&](int bucket, int step) {
    for (std::int64_t passed = 0; (passed += tally.by_count[bucket].count) <= tail;) bucket += step;
    return bucket;
  };
  const CountBuckets buckets(report.tags);
  const int anchor = buckets.bucket_of(report.trigger.value_or(Trigger{}));
  const int low = std::min(end_from(0, 1), anchor);
  const int high = std::max(end_from(CountBuckets::size - 1, -1), anchor);
  const int width = (high - low) / most_bins + 1;
  std::vector<CountBin> bins;
  int bucket = 0;
  for (int start = anchor - (anchor - low + width - 1) / width * width; start <= high; start += width) {
    Moments gains;
    std::int64_t bets = 0;
    for (; bucket < (start + width > high ? CountBuckets::size : start + width); ++bucket) {
      gains.merge(tally.by_count[bucket]);
      bets += tally.bets_by_count[bucket];
    }
    bins.push_back(
        {buckets.lowest_in(start), gains.count, bets, gains.mean(), margin_of_rounds(gains, report, risk)});
  }
  return bins;
}

void add_shoe_margin(CountReport& report, const Plan& plan, const CountTally& tally, const Risk& risk) {
  const auto shoes = static_cast<double>(report.shoes);
  if (risk.variance == 0) {
    report.no_interval = NoInterval::cannot_win;
  } else if (tally.shoes_bet < (report.perfect ? fewest_perfect_shoes : fewest_for_interval)) {
    report.no_interval = NoInterval::too_few;
  } else if (report.perfect) {
    const double widening = 1 + allowance_for_skew / std::sqrt(static_cast<double>(tally.shoes_bet));
    report.margin = widening * deviations_for_95 * std::sqrt(tally.shoes.variance() / shoes);
  } else {
    LossPerUnit per_shoe;
    add_margin(per_shoe, plan,
               {.samples = report.shoes,
                .squared_residuals = tally.shoes.squared_residuals(),
                .staked = shoes,
                .squared_stakes = static_cast<double>(report.bets),
                .largest_stake = 1});
    report.margin = per_shoe.margin;
    report.no_interval = per_shoe.no_interval;
  }
}

}  // namespace

void CountTally::merge(const CountTally& other) {
  for (std::size_t i = 0; i < by_count.size(); ++i) {
    by_count[i].merge(other.by_count[i]);
    bets_by_count[i] += other.bets_by_count[i];
  }
  for (std::size_t i = 0; i < bets_by_depth.size(); ++i) {
    rounds_by_depth[i] += other.rounds_by_depth[i];
    bets_by_depth[i].merge(other.bets_by_depth[i]);
  }
  shoes.merge(other.shoes);
  paid.merge(other.paid);
  shoes_bet += other.shoes_bet;
}

void CountTally::fill(CountReport& report, const Plan& plan) const {
  const Risk risk = risk_of(plan.bet, plan.table.rules);
  for (int depth = 0; depth < depths; ++depth) {
    if (rounds_by_depth[depth] == 0) continue;
    const Moments& gains = bets_by_depth[depth];
    report.rounds += rounds_by_depth[depth];
    report.bets += gains.count;
    report.by_depth.push_back({depth * cards_in_depth(plan.table.rules.decks), rounds_by_depth[depth],
                               gains.count, gains.mean(), margin_of_rounds(gains, report, risk)});
  }
  report.shoes = shoes.count;
  report.edge = report.bets == 0 ? 0 : shoes.sum / static_cast<double>(report.bets);
  report.per_shoe = shoes.mean();
  report.swing = std::sqrt(paid.variance());
  add_shoe_margin(report, plan, *this, risk);
  if (report.tags != Tags{}) report.by_count = bins_by_count(*this, report, risk);
}

}  // namespace baccarat
