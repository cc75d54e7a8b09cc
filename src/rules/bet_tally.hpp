#pragma once

#include <algorithm>
#include <vector>

#include "rules/bets.hpp"

namespace baccarat {

// A total for each bet that has been made, over tables whose own bets may differ. An own bet goes by its
// name.
template <class T>
class BetTally {
public:
  struct Row {
    Bet bet = Bet::player;
    T total{};
  };

  T& operator[](Bet bet) {
    const std::size_t found = find(bet);
    if (found < rows_.size()) return rows_[found].total;
    const auto later =
        std::ranges::find_if(rows_, [bet](const Row& row) { return place_of(row.bet) > place_of(bet); });
    return rows_.insert(later, {bet})->total;
  }

  T operator[](Bet bet) const { return find(bet) < rows_.size() ? rows_[find(bet)].total : T{}; }

  // In the order of bets_of().
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }

private:
  std::size_t find(Bet bet) const {
    const auto is_it = [bet](const Row& row) {
      return row.bet == bet || ((is_own(bet) || is_own(row.bet)) && name(row.bet) == name(bet));
    };
    return std::ranges::find_if(rows_, is_it) - rows_.begin();
  }

  std::vector<Row> rows_;
};

}  // namespace baccarat
