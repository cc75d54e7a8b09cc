#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "import/logged_round.hpp"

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
  // A history does not say how many decks it was dealt from. A record does.
  explicit Summary(int decks = max_decks) : decks_(decks) {}

  void add(const LoggedRound& round);

  std::int64_t rounds() const { return rounds_; }
  std::int64_t shoes() const { return shoes_; }
  std::int64_t wins(Winner winner) const { return wins_[static_cast<std::size_t>(winner)]; }
  const Streak& longest(Winner winner) const { return longest_[static_cast<std::size_t>(winner)]; }

  // Of the rounds whose result is known.
  double rate(Winner winner) const;
  double expected_rate(Winner winner) const;

  // The home seat's.
  const ByBet<BetTotals>& bets() const { return bets_; }
  BetTotals all_bets_together() const;

private:
  void extend(Streak& streak, Winner winner, std::int64_t round);

  int decks_;
  std::int64_t rounds_ = 0;
  std::int64_t shoes_ = 0;
  std::int64_t shoe_ = 0;
  std::array<std::int64_t, 3> wins_{};
  std::array<std::int64_t, max_decks + 1> results_by_decks_{};
  std::array<Streak, 3> longest_{};
  Streak side_streak_;
  Streak tie_streak_;
  Winner last_side_ = Winner::tie;
  std::optional<Rules> priced_rules_;
  ByBet<double> edges_;
  ByBet<BetTotals> bets_;
};

// Rows of cells for people, the first being the headings.
using TextTable = std::vector<std::vector<std::string>>;
TextTable results_table(const Summary& summary);
TextTable money_table(const Summary& summary);  // empty if nothing was bet

}  // namespace baccarat::history
