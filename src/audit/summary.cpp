#include "audit/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "odds/odds.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

std::string percent(double rate) { return decimal(100 * rate, 1) + "%"; }

std::vector<std::string> money_row(std::string name, const BetTotals& totals) {
  return {std::move(name), with_thousands(totals.count), display(totals.staked), display_signed(totals.net),
          display_signed(totals.expected())};
}

}  // namespace

Money BetTotals::expected() const { return {std::llround(expected_cents)}; }

void Summary::add(const LoggedRound& round) {
  ++rounds_;
  const auto winner = round.noted.winner();
  const bool new_shoe = std::exchange(shoe_, round.shoe) != round.shoe;
  shoes_ += new_shoe ? 1 : 0;
  if (new_shoe || !winner) side_streak_ = tie_streak_ = {};
  if (!winner) return;
  ++wins_[static_cast<std::size_t>(*winner)];
  ++results_by_decks_[round.at_table ? round.at_table->rules.decks : decks_];
  if (winner != Winner::tie) {
    tie_streak_ = {};
    if (std::exchange(last_side_, *winner) != winner) side_streak_ = {};
  }
  extend(winner == Winner::tie ? tie_streak_ : side_streak_, *winner, round.number);
  if (!round.at_table) return;

  const Rules& rules = round.at_table->rules;
  for (const Settlement& settlement : round.at_table->settlements) {
    if (std::exchange(priced_rules_, rules) != rules) edges_ = house_edges(rules);
    BetTotals& totals = bets_[settlement.bet];
    ++totals.count;
    totals.staked += settlement.stake;
    totals.net += settlement.net;
    totals.expected_cents -= edges_[settlement.bet] * static_cast<double>(settlement.stake.cents);
  }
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
  if (wins_ == decltype(wins_){}) weights[decks_] = 1;
  double sum = 0;
  for (int decks = 1; decks <= max_decks; ++decks) {
    if (weights[decks] == 0) continue;
    const auto odds = odds_of(full_shoe(decks), {});
    sum += static_cast<double>(weights[decks]) * static_cast<double>(odds->combinations(winner)) /
           static_cast<double>(odds->sequences);
  }
  return sum / std::accumulate(weights.begin(), weights.end(), 0.0);
}

BetTotals Summary::all_bets_together() const {
  BetTotals all;
  for (const BetTotals& totals : bets_.values) {
    all = {all.count + totals.count, all.staked + totals.staked, all.net + totals.net,
           all.expected_cents + totals.expected_cents};
  }
  return all;
}

TextTable results_table(const Summary& summary) {
  TextTable table{{tr("summary.result"), tr("summary.rounds"), tr("summary.rate"), tr("summary.expected"),
                   tr("summary.streak")}};
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    table.push_back({display(winner), with_thousands(summary.wins(winner)), percent(summary.rate(winner)),
                     percent(summary.expected_rate(winner)), with_thousands(summary.longest(winner).length)});
  }
  return table;
}

TextTable money_table(const Summary& summary) {
  if (summary.all_bets_together().count == 0) return {};
  TextTable table{{tr("summary.bet"), tr("summary.rounds"), tr("summary.staked"), tr("summary.net"),
                   tr("summary.expected")}};
  for (const Bet bet : all_bets) {
    if (summary.bets()[bet].count > 0) table.push_back(money_row(display(bet), summary.bets()[bet]));
  }
  if (table.size() > 2) {
    table.push_back(money_row(tr("summary.all-bets"), summary.all_bets_together()));
    table.back()[1].clear();
  }
  return table;
}

}  // namespace baccarat::history
