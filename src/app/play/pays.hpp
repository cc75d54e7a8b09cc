#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/bets.hpp"

namespace baccarat {

// As printed on the felt: "8 to 1", "1 to 1, less 5%", "12 or 20 to 1". The figures come from bet_table.
std::string pays_text(Bet bet, const Rules& rules);

// "Wins when the totals are equal."
std::string wins_when_text(Bet bet);

// What tells each of pays_of() from the others: "On two cards". One empty label for a bet with one pay.
std::vector<std::string> pay_labels(Bet bet);

// When it wins, each pay, what it costs at this house edge, and what casinos call it.
std::string explain_bet(Bet bet, const Rules& rules, double edge, std::string_view around_pays = " ");

}  // namespace baccarat
