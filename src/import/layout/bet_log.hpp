#pragma once

#include <cstddef>

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

namespace baccarat::history {

// Finds a betting log: the side that was backed and whether the bet won, with no column for the winner.
void guess_bet_log(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
