#pragma once

#include <array>

#include "odds/composition.hpp"
#include "rules/bet_file.hpp"

// Counts that follow ranks and suits, for bets that need more than the totals or the pairs alone.
namespace baccarat {

// Ordered sequences of six cards, by the tier that settles them.
using TierCounts = std::array<double, max_tiers>;

// Exact for any bet and any shoe, an infinite one too, in some milliseconds.
TierCounts count_by_cards(const Definition& bet, const Composition& shoe);

// Ordered sequences of two cards, by place_of_first_two().
std::array<double, first_two_places> count_first_two(const Composition& shoe);

}  // namespace baccarat
