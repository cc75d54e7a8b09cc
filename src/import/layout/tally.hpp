#pragma once

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

namespace baccarat::history {

// A table of counts, rates or pays names Player, Banker and Tie too, and holds no rounds.
void doubt_tally(Layout& layout, const Sample& sample, Shape shape);

}  // namespace baccarat::history
