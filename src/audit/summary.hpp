#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "audit/cashier.hpp"
#include "audit/fairness.hpp"
#include "audit/second_deals.hpp"
#include "import/options.hpp"
#include "rules/bet_tally.hpp"

namespace baccarat::history {

struct Streak {
  std::int64_t length = 0;
  std::int64_t first_round = 0;
};

struct BetTotals {
  std::int64_t count = 0;
  Money staked;
  Money net;
  double expected_cents = 0;  // what the house edge makes of those stakes

  Money expected() const;
};

// What the rounds of a file add up to. A streak ends with its shoe, and a tie breaks none, as on the big
// road.
class Summary {
public:
  explicit Summary(const ReadOptions& options)
      : assumed_(options.assumed_rules()), counts_cards_(options.decks > 0), cashier_(assumed_) {}

  void add(const LoggedRound& round);
  void add(const Problem& /*problem*/) { ++problems_; }

  // A history does not say what it was played under. A record does, and its rounds were all played.
  const Rules& assumed_rules() const { return assumed_; }
  bool was_played() const { return was_played_; }
  bool counts_cards() const { return counts_cards_; }

  std::int64_t problems() const { return problems_; }
  std::int64_t rounds() const { return rounds_; }
  std::int64_t shoes() const { return shoes_; }
  std::int64_t wins(Winner winner) const { return wins_[static_cast<std::size_t>(winner)]; }
  const Streak& longest(Winner winner) const { return longest_[static_cast<std::size_t>(winner)]; }

  // Of the rounds whose result is known.
  double rate(Winner winner) const;
  double expected_rate(Winner winner) const;

  // The home seat's.
  const BetTally<BetTotals>& bets() const { return bets_; }
  BetTotals all_bets_together() const;

  // Of a history's bets: those that it does not give enough of to be in bets(), and what wrong payouts add up
  // to.
  std::int64_t unsettled_bets() const { return unsettled_bets_; }
  Money underpaid() const { return underpaid_; }
  Money overpaid() const { return overpaid_; }

  Fairness fairness(bool is_in_playing_order = true) const;
  // The first stretch of rounds that came before, in the same order.
  std::optional<SecondDeal> second_deal() const { return second_deals_.first(); }

private:
  void extend(Streak& streak, Winner winner, std::int64_t round);
  void add_result(Winner winner, std::int64_t round, int decks);
  void add_settlement(const Settlement& settlement, const Rules& rules);
  void add_logged_bet(const LoggedBet& logged, const LoggedRound& round);

  Rules assumed_;
  bool counts_cards_;
  bool was_played_ = false;
  Cashier cashier_;
  FairnessTally fairness_;
  SecondDeals second_deals_;
  std::int64_t problems_ = 0;
  std::int64_t rounds_ = 0;
  std::int64_t shoes_ = 0;
  std::int64_t shoe_ = 0;
  std::array<std::int64_t, 3> wins_{};
  std::array<std::int64_t, max_decks + 1> results_by_decks_{};  // and at 0, from an infinite shoe
  std::array<Streak, 3> longest_{};
  Streak side_streak_;
  Streak tie_streak_;
  Winner last_side_ = Winner::tie;
  std::optional<Rules> priced_rules_;
  ByBet<double> edges_;
  BetTally<BetTotals> bets_;
  std::int64_t unsettled_bets_ = 0;
  Money underpaid_;
  Money overpaid_;
};

}  // namespace baccarat::history
