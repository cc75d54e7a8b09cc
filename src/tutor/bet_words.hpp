#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "odds/returns.hpp"

// What is said of a bet: its pays, when it wins, and what it costs.
namespace baccarat {

// Per 100 staked: "1.06", or "−0.25" for a bet that favours the bettor.
std::string cost_text(double edge);

// As printed on the felt: "8 to 1", "1 to 1, less 5%", "12 or 20 to 1".
std::string pays_text(Bet bet, const Rules& rules);

// "Wins when the totals are equal."
std::string wins_when_text(Bet bet);

// What tells each of pays_of() from the others: "On two cards". One empty label for a bet with one pay.
std::vector<std::string> pay_labels(Bet bet);

// "Casinos call it Dragon 7.", or nothing.
std::string casino_name_text(Bet bet);

// When it wins, each pay, what it costs at this house edge, and what casinos call it.
std::string explain_bet(Bet bet, const Rules& rules, double edge, std::string_view around_pays = " ");

struct ReturnsTable {
  std::vector<std::vector<std::string>> rows;  // headings, each way to end, and the total
  std::string summary;                         // the house edge and the standard deviation
};

// With no `bet`, the lines are labelled as their file has them.
ReturnsTable returns_table(const Returns& returns, std::optional<Bet> bet = std::nullopt);

}  // namespace baccarat
