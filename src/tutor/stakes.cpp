#include "tutor/stakes.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "table/settings.hpp"

namespace baccarat {
namespace {

// By StakeSize.
constexpr std::array<StakeRange, 3> usual_ranges{{{5, 500}, {10, 2000}, {25, 25'000}}};

struct StakeBand {
  StakeRange range;
  int step = 1;
};

constexpr int largest_stake = max_table_amount.cents / 100;
constexpr std::array<StakeBand, 6> round_bands{{{{5, 100}, 5},
                                                {{125, 500}, 25},
                                                {{550, 1500}, 50},
                                                {{1600, 5000}, 100},
                                                {{5500, 25'000}, 500},
                                                {{30'000, largest_stake}, 5000}}};

// People bet far less at long odds.
constexpr int long_odds_share = 10;

int first_multiple(StakeRange range, int step) { return (range.lowest + step - 1) / step * step; }

// The first above the range, if it holds none.
int multiple_within(StakeRange range, int step, Random& random) {
  const int first = first_multiple(range, step);
  return first + step * random.below(std::max(range.highest - first, 0) / step + 1);
}

int round_stake_within(StakeRange range, Random& random) {
  std::vector<StakeBand> bands;
  for (const auto& [band, step] : round_bands) {
    const StakeRange shared{std::max(band.lowest, range.lowest), std::min(band.highest, range.highest)};
    if (has_multiple(shared, step)) bands.push_back({shared, step});
  }
  if (bands.empty()) return multiple_within(range, has_multiple(range, 5) ? 5 : 1, random);
  const StakeBand& band = bands[random.below(static_cast<int>(bands.size()))];
  return multiple_within(band.range, band.step, random);
}

int stake_of_no_step(StakeSize size, std::optional<StakeRange> range, Random& random) {
  constexpr std::array<StakeRange, 3> large{{{25, 500}, {500, 5000}, {5000, 25'000}}};
  if (!range && size == StakeSize::large) range = large[random.below(large.size())];
  if (!range) return 5 * (1 + random.below(random.below(3) == 0 ? 100 : 20));
  const int any = multiple_within(*range, 1, random);
  const int in_fives = any - any % 5;
  return random.below(4) == 0 || in_fives < range->lowest ? any : in_fives;
}

}  // namespace

bool has_multiple(StakeRange range, int step) { return first_multiple(range, step) <= range.highest; }

Money random_stake(Bet bet, StakeSize size, std::optional<StakeRange> range, int step, Random& random) {
  if (step == stakes_of_no_step) return Money::whole(stake_of_no_step(size, range, random));
  StakeRange within = range.value_or(usual_ranges[static_cast<std::size_t>(size)]);
  if (bet == Bet::tie || is_side_bet(bet))
    within.highest = std::min(within.highest, std::max(within.highest / long_odds_share, 2 * within.lowest));
  return Money::whole(step == round_stakes ? round_stake_within(within, random)
                                           : multiple_within(within, step, random));
}

}  // namespace baccarat
