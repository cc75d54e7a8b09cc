#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/bets.hpp"

// A house's own pays for side bets. A pay is the gain in basis points.
namespace baccarat {

inline constexpr int highest_pay = 1000 * basis_points_in_whole;

// One for each way that the bet can win under these rules, in the order of its lines.
std::vector<int> pays_of(Bet bet, const Rules& rules);

// `bet` must be a side bet, with a pay for each of pays_of().
void set_pays(Rules& rules, Bet bet, std::span<const int> pays);

// From 0.01 to 1000, as so many to 1.
Parsed<int> pay_from(Parsed<Money> to_one, std::string_view written);
constexpr Money to_one(int pay) { return {pay / 100}; }

// "banker-six=12,23", or `usual` to forget them all. Blanks or semicolons may part several.
Parsed<Rules> with_pays(Rules rules, std::string_view text);

// A word of that form for each bet whose pays are not the usual ones.
std::vector<std::string> own_pays(const Rules& rules);

// The most that may be staked on it, where that is `most` on a bet that pays 40 to 1. So that sums of wins
// stay within 64 bits.
std::int64_t scaled_to_pay(std::int64_t most, Bet bet, const Rules& rules);

}  // namespace baccarat
