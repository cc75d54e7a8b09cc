#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/rounds/findings.hpp"

namespace baccarat::history {

inline constexpr std::size_t rows_of_road = 6;

// Results with a column to each shoe, under "Shoe 1, Shoe 2", or a row to each, under "Shoe, 1, 2, 3".
struct Grid {
  std::vector<bool> holds_results;         // by column. A long shoe may run on past the last.
  std::optional<std::size_t> shoe_column;  // with a row to each shoe
  bool is_one_shoe = false;                // as on a bead plate
};

std::optional<Grid> grid_under(std::span<const std::string> names);
// Every column that holds results, as the user has said.
Grid grid_of_columns(const Sample& sample, bool is_one_shoe);

class GridReader final : public RoundReader {
public:
  GridReader(Grid grid, Findings& output) : RoundReader(output), grid_(std::move(grid)) {}
  bool fits(const Row& row) override;
  void take(const Row& row) override;

private:
  bool is_of_results(std::size_t column) const;

  Grid grid_;
  Clues shoe_;
  std::int64_t last_line_ = 0;
  std::size_t rows_ = 0;  // of this road
  std::uint32_t first_column_ = 0;
  std::vector<std::uint32_t>
      columns_;  // that each cell of the latest row belongs to, from 1, or 0 for a hole
};

}  // namespace baccarat::history
