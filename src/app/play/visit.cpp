#include "app/play/visit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "odds/odds.hpp"

namespace baccarat {

Money BetAccount::expected() const { return {static_cast<std::int64_t>(std::round(expected_cents))}; }

BetAccount& BetAccount::operator+=(const BetAccount& other) {
  return *this = {count + other.count, staked + other.staked, won + other.won, lost + other.lost,
                  expected_cents + other.expected_cents};
}

BetAccount account_of(const PastBet& past) {
  return {1, past.stake, std::max(past.net, Money{}), std::max(-past.net, Money{}), past.expected_cents};
}

Accounts accounts_of(std::span<const GameBets> games) {
  Accounts accounts;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto& [origin, bets] = games[i];
    auto first_own = bets.begin();
    for (const GameBets& earlier : games.first(i)) {
      if (earlier.origin == origin)
        first_own = std::max(first_own, std::ranges::mismatch(bets, earlier.bets).in1);
    }
    for (const PastBet& past : std::span(first_own, bets.end())) accounts[past.bet] += account_of(past);
  }
  return accounts;
}

void VisitLog::note(std::span<const Event> events, const View& view) {
  for (const Event& event : events) {
    if (event.what == Happening::round_over && !view.seat(home_seat).settlements.empty()) ++visit_.rounds;
    if (event.what == Happening::no_more_bets) dismiss();
    if (event.what == Happening::new_shoe) bets_before_shoe_ = bets_.size();
    if (event.seat != home_seat) continue;
    if (event.what == Happening::chips_bought) {
      visit_.bought += event.amount;
      dismiss();
    }
    if (event.what == Happening::bet_settled) {
      visit_.staked += event.settlement.stake;
      visit_.net += event.settlement.net;
      visit_.commission_paid += event.settlement.commission;
      const Settlement& settled = event.settlement;
      const double cost =
          edge_of(settled.bet, view.settings.rules) * static_cast<double>(settled.stake.cents);
      expected_cents_ -= cost;
      bets_.push_back(
          {settled.bet, view.finished_round.value_or(Round{}), settled.stake, settled.net, -cost});
    }
    if (event.what == Happening::seat_left) {
      visit_.expected = {static_cast<std::int64_t>(std::round(std::exchange(expected_cents_, 0)))};
      visit_.cashed_in = event.amount;
      ended_ = std::exchange(visit_, {});
    }
  }
}

double VisitLog::edge_of(Bet bet, const Rules& rules) {
  if (std::exchange(priced_rules_, rules) != rules) edges_ = house_edges(rules);
  return edges_[bet];
}

}  // namespace baccarat
