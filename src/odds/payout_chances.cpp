#include "odds/payout_chances.hpp"

#include <algorithm>

#include "odds/pair_counts.hpp"
#include "odds/round_counts.hpp"

namespace baccarat {

std::vector<PayoutChance> payout_chances(Bet bet, const Rules& rules) {
  std::vector<PayoutChance> chances;
  double all_ways = 0;
  const auto add = [&](const Outcome& outcome, auto ways) {
    if (ways <= 0) return;
    const Payout pays = payout(bet, outcome, rules);
    const auto known = std::ranges::find(chances, pays, &PayoutChance::pays);
    (known != chances.end() ? *known : chances.emplace_back(PayoutChance{pays})).chance +=
        static_cast<double>(ways);
    all_ways += static_cast<double>(ways);
  };
  const Composition shoe = full_shoe(rules.decks);
  if (is_pair_bet(bet)) {
    for (const auto& [outcome, ways] : count_pairs(shoe)) add(outcome, ways);
  } else {
    count_rounds(shoe.values()).for_each(add);
  }
  for (PayoutChance& one : chances) one.chance /= all_ways;
  return chances;
}

}  // namespace baccarat
