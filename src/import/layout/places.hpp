#pragma once

#include <algorithm>

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"
#include "import/limits.hpp"

namespace baccarat::history {

// How the cells of a column go from row to row, and whether rows that share one share their round too.
struct Steps {
  int all = 0;
  int even = 0;  // by one, or by as much as the step before
  int up_by_one = 0;
  int rises = 0;
  int falls = 0;
  int falls_midway = 0;
  int same_round = 0;
  int other_round = 0;

  Steps(const Layout& layout, const Sample& sample, std::size_t column);

  // A column called Game may be the same for a whole shoe.
  bool tell_rounds_apart() const {
    return other_round <= std::max(same_round, all) / 10 &&
           (same_round <= max_bets_in_round * all || (other_round == 0 && all > 0));
  }
  bool count() const { return even * 4 > all * 3; }
  bool seldom_skip() const { return up_by_one >= 3 && rises - up_by_one <= 1 + rises / 10; }
};

// The columns that tell one round from another, and which came first: its table, its time and its id.
void find_places(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
