#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/rounds/findings.hpp"

namespace baccarat::history {

// Results with a column to each shoe, under "Shoe 1, Shoe 2", or a row to each, under "Shoe, 1, 2, 3".
struct Grid {
  std::size_t header_rows = 0;
  std::size_t width = 0;                   // of the header
  std::vector<std::size_t> columns;        // those that hold results
  std::optional<std::size_t> shoe_column;  // with a row to each shoe
  Codes codes;
};

// By its header.
std::optional<Grid> find_grid(std::span<const Row> rows, const Codes& codes);
// Every column that holds results is a shoe, as the user has said.
Grid grid_of_columns(std::span<const Row> rows, const Codes& codes);

class GridReader final : public RoundReader {
public:
  GridReader(Grid grid, Findings& output) : RoundReader(output), grid_(std::move(grid)) {}
  void row(const Row& row) override;

private:
  void read_cell(const Row& row, std::size_t column, Clues clues);

  Grid grid_;
  std::size_t rows_ = 0;
  Clues shoe_;
};

}  // namespace baccarat::history
