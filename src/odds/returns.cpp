#include "odds/returns.hpp"

#include <algorithm>
#include <cmath>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

template <class PayOf>
Returns returns_from(const Definition& bet, const TierCounts& counts, std::int64_t all, const PayOf& pay_of) {
  Returns returns;
  auto losses = static_cast<double>(all);
  for (std::size_t i = 0; i < bet.tiers.size(); ++i) {
    returns.lines.push_back({&bet.tiers[i], pay_of(bet.tiers[i]), counts[i] / static_cast<double>(all)});
    losses -= counts[i];
  }
  returns.lines.push_back({.chance = losses / static_cast<double>(all)});
  double squares = 0;
  for (const Return& line : returns.lines) {
    returns.house_edge -= line.expected_gain();
    squares += line.expected_gain() * line.gain();
  }
  returns.standard_deviation = std::sqrt(std::max(0.0, squares - returns.house_edge * returns.house_edge));
  return returns;
}

}  // namespace

double Returns::chance_of(Verdict verdict) const {
  double chance = 0;
  for (const Return& line : lines) chance += line.pays.verdict == verdict ? line.chance : 0;
  return chance;
}

Returns returns_of(Bet bet, const Composition& shoe, const Rules& rules) {
  ShoeCounts counts(shoe);
  return returns_from(definition_of(bet, rules.set), counts.of(bet, rules.set), counts.all(),
                      [&](const Tier& tier) { return payout(bet, tier, rules); });
}

Returns returns_of(const Definition& bet, const Composition& shoe) {
  ShoeCounts counts(shoe);
  return returns_from(bet, counts.of(bet), counts.all(), [](const Tier& tier) { return tier.listed; });
}

std::vector<Mistake> faults_of(const Definition& bet, const Returns& from_full_shoe) {
  // A fair bet's edge is 0 but for rounding.
  constexpr double rounding = 1e-12;
  std::vector<Mistake> faults;
  if (from_full_shoe.house_edge < -rounding)
    faults.push_back(
        {bet.line, tr("bet-file.favours", cited(bet.name), decimal(-100 * from_full_shoe.house_edge, 4))});
  for (const Return& line : from_full_shoe.lines) {
    if (line.tier == nullptr || line.chance > 0) continue;
    Definition alone{.tests = bet.tests, .tiers = {*line.tier}};
    alone.classify();
    const bool is_hidden =
        line.tier != bet.tiers.data() && count_by_cards(alone, full_shoe(max_decks))[0] > 0;
    faults.push_back({line.tier->line, tr(is_hidden ? "bet-file.never-reached" : "bet-file.never-holds")});
  }
  return faults;
}

}  // namespace baccarat
