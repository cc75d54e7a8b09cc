#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "import/rounds/findings.hpp"
#include "import/rows/rows.hpp"

namespace baccarat::history {

// Results with a column to each shoe, under "Shoe 1, Shoe 2", or a row to each, under "Shoe, 1, 2, 3".
struct Grid {
  std::int64_t header_line = 0;
  std::size_t width = 0;                   // of the header
  std::vector<std::size_t> columns;        // those that hold results
  std::optional<std::size_t> shoe_column;  // with a row to each shoe
};

std::optional<Grid> find_grid(std::span<const Row> rows);

// With a column to each shoe, this holds all the rows at once.
void read_grid(const Grid& grid, Lines& lines, Separator separator, Findings& findings);

}  // namespace baccarat::history
