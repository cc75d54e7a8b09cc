#pragma once

#include <span>

#include "import/layout/layout.hpp"

namespace baccarat::history {

// Streaks and roads take the rows as one table's rounds, oldest first. This says so where they are not.
void check_row_order(Layout& layout, std::span<const Row> rows);

}  // namespace baccarat::history
