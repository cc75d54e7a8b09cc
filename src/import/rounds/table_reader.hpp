#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"
#include "import/rounds/row_cells.hpp"

namespace baccarat::history {

// Reads a table with a round to each row, and sorts out its shoe marks, headers, titles and sums.
class TableReader final : public RoundReader {
public:
  TableReader(Layout layout, bool keeps_other_columns, Findings& output);

  void row(const Row& row) override;
  void key(std::size_t column, std::string_view name, std::string_view first_cell) override;
  void finish() override;

private:
  void take_up_layout();
  void watch_columns(const Row& row);
  void give(const Row& row, LoggedRound& round);
  bool give_run(const Row& row);
  void read_other(const Row& row, LoggedRound& round);
  std::optional<Aside> remark_in(const Row& row);
  bool take_as_header(const Row& row);
  Clues place(const Row& row, LoggedRound& round);

  Layout layout_;
  bool keeps_other_columns_;
  RowCells cells_;
  std::vector<std::size_t> ordering_columns_;
  std::vector<std::size_t> empty_columns_;  // so far
  std::vector<std::string> other_names_;    // by column, and empty for one that gives the round something
  Memo<std::optional<Aside>> remarks_;

  std::size_t rows_ = 0;
  bool has_begun_ = false;
  // An empty cell is the same as the one above it.
  std::string shoe_name_;
  Clues shoe_;
  std::string table_;
};

// The ledger's entry for each column.
void enter_columns(const Layout& layout, Ledger& ledger);

}  // namespace baccarat::history
