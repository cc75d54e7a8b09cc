#pragma once

#include <string>
#include <vector>

// Text lined up in columns.
namespace baccarat::cli {

using Columns = std::vector<std::vector<std::string>>;  // rows of cells

// Lines of text with the first column to the left, and the others, which hold numbers, to the right.
std::string aligned(const Columns& rows);

}  // namespace baccarat::cli
