#include "audit/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "odds/odds.hpp"

namespace baccarat::history {
namespace {

// Sums stop here, so that no file can overflow them.
constexpr std::int64_t most_cents = INT64_MAX / 64;

void add_to(Money& sum, Money amount) {
  sum.cents = std::clamp((sum + amount).cents, -most_cents, most_cents);
}

}  // namespace

Money BetTotals::expected() const {
  constexpr auto most = static_cast<double>(most_cents);
  return {std::llround(std::clamp(expected_cents, -most, most))};
}

void Summary::add(const LoggedRound& round) {
  ++rounds_;
  const auto winner = round.noted.winner();
  const bool new_shoe = std::exchange(shoe_, round.shoe) != round.shoe;
  if (round.pays_by) assumed_ = *round.pays_by;
  const Rules& rules = round.at_table ? round.at_table->rules : assumed_;
  if (new_shoe) ++shoes_;
  if (new_shoe || !winner) side_streak_ = tie_streak_ = {};
  if (winner) add_result(*winner, round.number, rules.decks);
  if (round.at_table) {
    was_played_ = true;
    for (const Settlement& settlement : round.at_table->settlements) {
      add_settlement(settlement, rules);
      fairness_.add_bet({settlement.bet, settlement.stake, settlement.verdict});
    }
  }
  for (const LoggedBet& logged : round.bets) add_logged_bet(logged, round);
  if (!round.at_table) second_deals_.add(round);
  fairness_.end_round(round.noted.cards, winner, new_shoe, rules);
}

void Summary::add_result(Winner winner, std::int64_t round, int decks) {
  ++wins_[static_cast<std::size_t>(winner)];
  ++results_by_decks_[std::max(decks, 0)];
  if (winner != Winner::tie) {
    tie_streak_ = {};
    if (std::exchange(last_side_, winner) != winner) side_streak_ = {};
  }
  extend(winner == Winner::tie ? tie_streak_ : side_streak_, winner, round);
}

void Summary::add_settlement(const Settlement& settlement, const Rules& rules) {
  if (priced_rules_ != rules) edges_ = house_edges(priced_rules_.emplace(rules));
  BetTotals& totals = bets_[settlement.bet];
  ++totals.count;
  add_to(totals.staked, settlement.stake);
  add_to(totals.net, settlement.net);
  totals.expected_cents -= edges_[settlement.bet] * static_cast<double>(settlement.stake.cents);
}

void Summary::add_logged_bet(const LoggedBet& logged, const LoggedRound& round) {
  if (is_placed(logged))
    fairness_.add_bet({*logged.bet, logged.stake.value_or(Money{}), cashier_.verdict(logged, round)});
  const auto settlement = cashier_.settlement(logged, round);
  if (!settlement) {
    if (logged.stake > Money{}) ++unsettled_bets_;
    return;
  }
  add_settlement(*settlement, assumed_);
  const Money over = cashier_.overpaid(logged, round);
  add_to(overpaid_, std::max(over, Money{}));
  add_to(underpaid_, std::max(-over, Money{}));
}

Fairness Summary::fairness(bool is_in_playing_order) const {
  if (!is_in_playing_order) return fairness_.judge(std::nullopt);
  return fairness_.judge(std::max(longest(Winner::player).length, longest(Winner::banker).length));
}

void Summary::extend(Streak& streak, Winner winner, std::int64_t round) {
  if (streak.length++ == 0) streak.first_round = round;
  Streak& longest = longest_[static_cast<std::size_t>(winner)];
  if (streak.length > longest.length) longest = streak;
}

double Summary::rate(Winner winner) const {
  return static_cast<double>(wins(winner)) /
         static_cast<double>(std::max<std::int64_t>(1, wins_[0] + wins_[1] + wins_[2]));
}

double Summary::expected_rate(Winner winner) const {
  auto weights = results_by_decks_;
  if (wins_ == decltype(wins_){}) weights[std::max(assumed_.decks, 0)] = 1;
  double sum = 0;
  for (int decks = 0; decks <= max_decks; ++decks) {
    if (weights[decks] == 0) continue;
    const auto odds = odds_of(full_shoe(decks == 0 ? infinite_decks : decks), {}, {});
    sum += static_cast<double>(weights[decks]) * static_cast<double>(odds->combinations(winner)) /
           static_cast<double>(odds->sequences);
  }
  return sum / std::accumulate(weights.begin(), weights.end(), 0.0);
}

BetTotals Summary::all_bets_together() const {
  BetTotals all;
  for (const auto& [bet, totals] : bets_) {
    all.count += totals.count;
    add_to(all.staked, totals.staked);
    add_to(all.net, totals.net);
    all.expected_cents += totals.expected_cents;
  }
  return all;
}

}  // namespace baccarat::history
