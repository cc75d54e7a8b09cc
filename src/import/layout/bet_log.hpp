#pragma once

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

namespace baccarat::history {

// Finds a betting log: the side that was backed and whether the bet won, with no column for the winner.
void guess_bet_log(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
