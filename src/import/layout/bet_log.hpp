#pragma once

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

namespace baccarat::history {

// A statement has "Bet on Banker" in one row, and "Result: Player" below it.
void find_details(Layout& layout, const Sample& sample);

// Finds a betting log: the side that was backed and whether the bet won, with no column for the winner.
void guess_bet_log(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
