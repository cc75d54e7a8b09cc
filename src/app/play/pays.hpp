#pragma once

#include <string>

#include "rules/bets.hpp"

namespace baccarat {

// As printed on the felt: "8 to 1", "1 to 1, less 5%", "12 or 20 to 1". The figures come from bet_table.
std::string pays_text(Bet bet, const Rules& rules);

// "Wins when the totals are equal."
std::string wins_when_text(Bet bet);

}  // namespace baccarat
