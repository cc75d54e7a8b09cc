#pragma once

#include <string>
#include <string_view>

#include "import/rows/sheet.hpp"

namespace baccarat::history {

// A writer that computes nothing stores 0 for each formula, unless it is handed the value. These are the
// columns of a sheet in which no formula has any other.
Columns columns_never_computed(std::string_view archive, const std::string& sheet_path);

}  // namespace baccarat::history
