#include "import/rounds/grid_reader.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/layout/roles.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// "3", "Hand 3" or "Round 3".
bool names_round(std::string_view name, std::size_t number) {
  const auto words = words_of_name(name);
  return !words.empty() && words.size() <= 2 && words.back().meaning == Meaning::number &&
         std::cmp_equal(words.back().number, number) && !words[0].names_winner();
}

Grid grid_under(const Row& header) {
  const auto last_named =
      std::find_if_not(header.cells.rbegin(), header.cells.rend(), std::mem_fn(&std::string::empty));
  Grid shoes{header.line, static_cast<std::size_t>(header.cells.rend() - last_named)};
  Grid rounds = shoes;
  for (std::size_t i = 0; i < std::min(header.cells.size(), max_columns); ++i) {
    const std::string& name = header.cells[i];
    if (is_shoe_mark(name) && has_meaning(words_of_name(name), Meaning::number)) {
      shoes.columns.push_back(i);
    } else if (names_round(name, rounds.columns.size() + 1)) {
      rounds.columns.push_back(i);
    } else if (hint_of(name).role.field == Field::shoe) {
      rounds.shoe_column = i;
    }
  }
  return rounds.shoe_column ? rounds : shoes;
}

bool holds_results(const Grid& grid, std::span<const Row> rows) {
  int filled = 0;
  int results = 0;
  for (const Row& row : rows) {
    for (const std::size_t column : grid.columns) {
      const std::string cell = fold(row.cell(column));
      filled += is_blank(cell) ? 0 : 1;
      results += read_winner(cell) ? 1 : 0;
    }
  }
  return 2 * results > filled;
}

bool has_results(const Grid& grid, const Row& row) {
  return row.line > grid.header_line && std::ranges::any_of(grid.columns, [&row](std::size_t column) {
           return read_winner(fold(row.cell(column))).has_value();
         });
}

void read_cell(const Row& row, std::size_t column, Findings& findings) {
  const std::string cell = fold(row.cell(column));
  if (const auto result = read_winner(cell)) {
    findings.run({&*result, 1}, row.line);
  } else if (!is_blank(cell)) {
    findings.unreadable(tr("history.bad-winner", cited(row.cell(column))), row.line);
  }
}

}  // namespace

std::optional<Grid> find_grid(std::span<const Row> rows) {
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    const Grid grid = grid_under(rows[i]);
    if (grid.columns.size() > 1 && holds_results(grid, rows.subspan(i + 1))) return grid;
  }
  return std::nullopt;
}

void read_grid(const Grid& grid, Lines& lines, Separator separator, Findings& findings) {
  std::vector<Row> held;
  std::string shoe;
  while (auto row = read_row(lines, separator)) {
    if (!has_results(grid, *row)) {
      if (row->line != grid.header_line && !std::ranges::all_of(row->cells, &std::string::empty))
        findings.passed_over(row->line);
    } else if (grid.shoe_column) {
      const std::string_view name = row->cell(*grid.shoe_column);
      if (!name.empty() && std::exchange(shoe, name) != name) findings.shoe_mark();
      for (const std::size_t column : grid.columns) read_cell(*row, column, findings);
      // A long shoe may run on past the last number of the header.
      for (std::size_t column = grid.width; column < row->cells.size(); ++column)
        read_cell(*row, column, findings);
    } else {
      held.push_back(std::move(*row));
    }
  }
  for (const std::size_t column : grid.columns) {
    findings.shoe_mark();
    for (const Row& row : held) read_cell(row, column, findings);
  }
}

}  // namespace baccarat::history
