#pragma once

#include "odds/odds.hpp"
#include "tournament/position.hpp"

// Choosing a bet. Each function takes a position as that seat sees it, with the seat still to bet.
namespace baccarat::tournament {

// The smallest chip in the tray. Rivals bet whole numbers of it, so that a person can match them.
inline constexpr Money smallest_chip = Money::whole(25);

// The nearest stake that the seat may make, in whole `chip`s unless it is the whole stack.
Money allowed_stake(const Position& position, int seat, Money wanted, Money chip = smallest_chip);

// A leader copies the nearest rival. A trailer takes the other side for enough to swing the gap, or at last
// Tie.
Wager rule_of_thumb(const Position& position, int seat);

// The chance of finishing above the line. It is exact with no hand left, given that a play-off is even.
// Before that it is a model, in which a lead counts for more as the hands run out, and sooner for one who is
// `eager`.
double chance_with(const Stacks& stacks, int seat, int places, int hands_left, double eagerness = 0);

// No hand is to come and no bet is unknown, so that best_bet() is the best of all bets.
bool is_exact(const Position& position, int seat);

struct Style {
  Money chip = one_chip;
  double eagerness = 0;  // from 0 to 1
};

struct Choice {
  Wager wager;
  double chance = 0;
};

// The bet that gives the best chance. Of equal ones, the roundest and then the least.
Choice best_bet(const Position& position, const Chances& chances, int seat, Style style = {});

}  // namespace baccarat::tournament
