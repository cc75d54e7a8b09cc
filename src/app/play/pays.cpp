#include "app/play/pays.hpp"

#include <algorithm>
#include <vector>

#include "text/catalogue.hpp"

namespace baccarat {
namespace {

// Every rate at which the bet can win, lowest first.
std::vector<int> winning_rates(Bet bet, const Rules& rules) {
  std::vector<int> rates;
  for (const Tier& tier : row_of(bet).tiers) {
    if (tier.verdict != Verdict::win || !tier.applies(rules)) continue;
    const int rate = payout(tier, rules).basis_points;
    const auto place = std::ranges::lower_bound(rates, rate);
    if (place == rates.end() || *place != rate) rates.insert(place, rate);
  }
  return rates;
}

std::string rate_text(int basis_points) {
  std::string text = display(Money{basis_points / 100});
  if (text.find('.') != std::string::npos && text.ends_with('0')) text.pop_back();
  return text;
}

}  // namespace

std::string pays_text(Bet bet, const Rules& rules) {
  if (bet == Bet::banker) return tr(key_of("banker-pays.", name(rules.set)), commission_text(rules));
  const std::vector<int> rates = winning_rates(bet, rules);
  const std::string_view key = rates.size() == 1   ? "pays.one"
                               : rates.size() == 2 ? "pays.either"
                                                   : "pays.up-to";
  return tr(key, rate_text(rates.front()), rate_text(rates.back()));
}

std::string wins_when_text(Bet bet) { return tr(key_of("wins-when.", name(bet))); }

}  // namespace baccarat
