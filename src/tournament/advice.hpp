#pragma once

#include <string>

#include "tournament/tournament.hpp"

// What a person is told: a bet and its reason beforehand, and afterwards the hand that decided the heat.
namespace baccarat::tournament {

struct Advice {
  Wager wager;
  bool is_exact = false;
  double chance = 0;   // of finishing above the line; too rough to show unless exact
  std::string reason;  // a sentence
  std::string basis;   // says that it is exact, or an estimate
};

// For the seat whose turn it is, from what that seat sees.
Advice advise(const Position& seen, const Chances& chances, int seat);

// Of a heat that is done: the hand that moved the seat's chance furthest towards how it ended.
const PlayedHand& deciding_hand(const Tournament& tournament, int seat);

}  // namespace baccarat::tournament
