#pragma once

#include <string_view>
#include <vector>

#include "import/cells/words.hpp"
#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"

namespace baccarat::history {

// What a row says of its round.
LoggedRound draft_of(const Layout& layout, const Row& row);

// The results in the winner's cell, as in "BPPBT", of a row that gives no hand or total.
std::vector<Result> run_of(const Layout& layout, const Row& row);

bool is_ticked(std::string_view cell);

}  // namespace baccarat::history
