#pragma once

#include <string>
#include <vector>

#include "tutor/drill_terms.hpp"
#include "tutor/step.hpp"

// The drill `chips`: settling a whole layout after a round, as its dealer.
namespace baccarat {

// Seat 1 is on the dealer's right.
inline constexpr int layout_seats = 5;

// Larger stakes would take too many of the rack's chips to pay.
inline constexpr int highest_stake_in_chips = 25'000;

// For each bet that loses, and then each that wins: which is next, and what a winner is paid. `winner` must
// win the scene's round, and is among the bets.
std::vector<Step> settle_layout(Scene scene, Bet winner, const DrillTerms& terms, Random& random);

// The value of the choice that picks it: "3 banker".
std::string value_of(const LaidBet& laid);

// "Seat 3: 75 on Banker"
std::string describe(const LaidBet& laid);

// The same, and then any payment that stands beside it.
std::string describe_with_payment(const LaidBet& laid);

}  // namespace baccarat
