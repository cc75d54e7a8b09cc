#pragma once

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

namespace baccarat::history {

// Settles how amounts are written and, if it `may_guess`, which columns hold bets, stakes and what was paid.
void find_money(Layout& layout, const Sample& sample, bool may_guess);

}  // namespace baccarat::history
