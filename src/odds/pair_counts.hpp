#pragma once

#include <array>

#include "odds/composition.hpp"
#include "rules/bets.hpp"

// How many ways a shoe can deal each kind of pair.
namespace baccarat {

struct PairCount {
  Outcome outcome;  // only the pair flags are set
  double ways = 0;
};

// Ordered sequences of four cards, by the pairs that they deal. These are whole numbers, except where a
// removed card's unknown suit or rank would matter: then they are the mean over all that it may have been.
// Two pairs of one rank are counted apart from two of different ranks.
std::array<PairCount, 9> count_pairs(const Composition& shoe);

}  // namespace baccarat
