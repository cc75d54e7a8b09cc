#pragma once

#include <string>
#include <vector>

#include "import/rows/json/parse.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// One for each list in the sample, and one more if the JSON may be kept column by column. `wanted` are the
// paths that the user named.
std::vector<RowSource> json_sources(TextSource& text, JsonForm form, const std::vector<std::string>& wanted);

}  // namespace baccarat::history
