#pragma once

#include <string_view>

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

namespace baccarat::history {

// Settles how amounts are written and, if it `may_guess`, which columns hold bets, stakes and what was paid.
void find_money(Layout& layout, const Sample& sample, bool may_guess);

// For a key below the sample, such as the first "bets[2].stake".
Hint late_money_hint(std::string_view name, const Layout& layout);

bool is_in_cents(std::string_view name);

}  // namespace baccarat::history
