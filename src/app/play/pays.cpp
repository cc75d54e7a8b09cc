#include "app/play/pays.hpp"

#include <algorithm>
#include <vector>

#include "text/catalogue.hpp"

namespace baccarat {
namespace {

// Every rate at which the bet can win, lowest first.
std::vector<int> winning_rates(Bet bet, const Rules& rules) {
  std::vector<int> rates;
  for (int totals = 0; totals < 100; ++totals) {
    for (const int size : {2, Hand::max_size}) {
      const Payout pays = payout(bet, {{totals / 10, totals % 10}, {size, size}, {true, true}, true}, rules);
      const auto place = std::ranges::lower_bound(rates, pays.basis_points);
      const bool known = place != rates.end() && *place == pays.basis_points;
      if (pays.verdict == Verdict::win && !known) rates.insert(place, pays.basis_points);
    }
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
