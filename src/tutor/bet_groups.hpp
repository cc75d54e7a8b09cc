#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/bets.hpp"

namespace baccarat {

struct BetGroup {
  std::string title;
  std::vector<Bet> bets;
};

// The side bets under headings, each once. A search keeps those with it in a name, ours or a casino's, or in
// the title of a group or set.
std::vector<BetGroup> side_bet_groups(const Rules& rules, std::string_view search = {});

}  // namespace baccarat
