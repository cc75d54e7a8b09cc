#pragma once

#include <string_view>
#include <vector>

#include "history/findings.hpp"
#include "history/layout.hpp"
#include "history/words.hpp"

namespace baccarat::history {

// What a row says of its round.
Draft draft_of(const Layout& layout, const Row& row);

// The results in the winner's cell, as in "BPPBT", of a row that gives no hand or total.
std::vector<Result> run_of(const Layout& layout, const Row& row);

bool is_ticked(std::string_view cell);

}  // namespace baccarat::history
