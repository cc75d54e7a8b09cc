#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

// Roles from the names of columns.
namespace baccarat::history {

struct Header {
  std::size_t rows = 0;  // 0 if there is none
  std::vector<std::string> names;
  bool is_of_road = false;  // as a title above it says

  std::ptrdiff_t filled() const { return std::ssize(names) - std::ranges::count(names, ""); }
};

// The first row, or the first two, if they are unlike the rows below and their names say what those hold.
Header header_in(std::span<const Row> rows, Shape shape, Census& census);

Layout layout_from_names(std::span<const std::string> names, const Sample& sample);

// Leaves one column to each role, and a doubt where two that could have it disagree.
void doubt_rivals(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
