#include "odds/price_list.hpp"

#include "odds/pair_counts.hpp"
#include "odds/round_counts.hpp"

namespace baccarat {
namespace {

std::vector<SettledBy> list_for(RuleSet set) {
  const Rules rules{set};
  const Composition shoe = full_shoe(max_decks);
  const RoundCounts rounds = count_rounds(shoe.values());
  std::vector<SettledBy> list;
  for (const Bet bet : all_bets) {
    const auto tiers = row_of(bet).tiers;
    const std::size_t first = list.size();
    for (const Tier& tier : tiers) list.push_back({bet, &tier});
    const auto add = [&](const Outcome& outcome, std::size_t place) {
      if (const Tier* tier = tier_of(bet, outcome, rules))
        list[first + (tier - tiers.data())].outcomes.push_back(static_cast<std::uint16_t>(place));
    };
    if (is_pair_bet(bet)) {
      for (std::size_t place = 0; const PairCount& count : count_pairs(shoe)) add(count.outcome, place++);
    } else {
      rounds.for_each(
          [&](const Outcome& outcome, std::int64_t) { add(outcome, RoundCounts::place_of(outcome)); });
    }
  }
  return list;
}

template <RuleSet set>
const std::vector<SettledBy>& kept_list() {
  static const std::vector<SettledBy> list = list_for(set);
  return list;
}

}  // namespace

const std::vector<SettledBy>& price_list(RuleSet set) {
  switch (set) {
    case RuleSet::even_money: return kept_list<RuleSet::even_money>();
    case RuleSet::half_on_six: return kept_list<RuleSet::half_on_six>();
    case RuleSet::push_on_seven: return kept_list<RuleSet::push_on_seven>();
    case RuleSet::standard: break;
  }
  return kept_list<RuleSet::standard>();
}

}  // namespace baccarat
