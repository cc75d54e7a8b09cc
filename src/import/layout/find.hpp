#pragma once

#include <string_view>
#include <vector>

#include "import/layout/layout.hpp"
#include "import/rows/first_rows.hpp"

namespace baccarat::history {

// The layouts that the first rows of a source allow: at least one, and several where hands that no name
// places fit the rules in several ways.
std::vector<Layout> find_layouts(const RowSource& source, const FirstRows& first_rows, const Choices& choices,
                                 const Codes& codes);

// A column that first shows below the sample.
Column late_column(std::string_view name, std::string_view first_cell, const Layout& layout);

}  // namespace baccarat::history
