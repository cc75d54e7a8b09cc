#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "import/rows/text_rows.hpp"

// The cells of a line that has only blanks or marks between them.
namespace baccarat::history {

inline constexpr std::string_view wide_blank = "\u3000";

void cut_spaced(std::string_view line, Separator separator, std::vector<std::string_view>& cells);

// Where each column of a lined-up table ends: at a place that no more than a title reaches across.
std::vector<std::size_t> column_ends_in(std::string_view sample);
void cut_at_places(std::string_view line, std::span<const std::size_t> ends,
                   std::vector<std::string_view>& cells);

}  // namespace baccarat::history
