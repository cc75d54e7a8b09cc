#include "import/rounds/grid_reader.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/layout/roles.hpp"
#include "import/limits.hpp"

namespace baccarat::history {
namespace {

// "3", "Hand 3" or "Round 3".
bool names_round(std::string_view name, std::size_t number) {
  const auto words = words_of_name(name);
  return !words.empty() && words.size() <= 2 && words.back().meaning == Meaning::number &&
         std::cmp_equal(words.back().number, number) && !words[0].names_winner();
}

Grid grid_under(const Row& header, std::size_t header_rows) {
  const auto last_named =
      std::find_if_not(header.cells.rbegin(), header.cells.rend(), std::mem_fn(&std::string_view::empty));
  Grid shoes{header_rows, static_cast<std::size_t>(header.cells.rend() - last_named)};
  Grid rounds = shoes;
  for (std::size_t i = 0; i < std::min(header.cells.size(), max_columns); ++i) {
    const std::string_view name = header.cells[i];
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

bool holds_results(std::span<const std::size_t> columns, std::span<const Row> rows, const Codes& codes) {
  int filled = 0;
  int results = 0;
  for (const Row& row : rows) {
    for (const std::size_t column : columns) {
      const std::string cell = fold(row.cell(column));
      filled += is_blank(cell) ? 0 : 1;
      results += read_winner(cell, codes) ? 1 : 0;
    }
  }
  return 2 * results > filled;
}

}  // namespace

std::optional<Grid> find_grid(std::span<const Row> rows, const Codes& codes) {
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    Grid grid = grid_under(rows[i], i + 1);
    grid.codes = codes;
    if (grid.columns.size() > 1 && holds_results(grid.columns, rows.subspan(i + 1), codes)) return grid;
  }
  return std::nullopt;
}

Grid grid_of_columns(std::span<const Row> rows, const Codes& codes) {
  Grid grid{.codes = codes};
  for (const Row& row : rows) grid.width = std::max(grid.width, row.cells.size());
  for (std::size_t column = 0; column < grid.width; ++column) {
    if (holds_results({&column, 1}, rows, codes)) grid.columns.push_back(column);
  }
  return grid;
}

void GridReader::row(const Row& row) {
  if (++rows_ == grid_.header_rows) return;
  const auto holds_result = [&](std::size_t column) {
    return read_winner(fold(row.cell(column)), grid_.codes).has_value();
  };
  if (rows_ < grid_.header_rows) return findings.ledger().pass_over(row.line, Aside::title);
  if (std::ranges::none_of(grid_.columns, holds_result))
    return findings.ledger().pass_over(row.line, Aside::no_result);
  if (!grid_.shoe_column) {
    for (const std::size_t column : grid_.columns)
      read_cell(row, column, {.strand = static_cast<std::uint32_t>(column + 1)});
    return;
  }
  if (const std::string_view name = row.cell(*grid_.shoe_column); !name.empty()) name_shoe(shoe_, name);
  for (const std::size_t column : grid_.columns) read_cell(row, column, shoe_);
  // A long shoe may run on past the last number of the header.
  for (std::size_t column = grid_.width; column < row.cells.size(); ++column) read_cell(row, column, shoe_);
}

void GridReader::read_cell(const Row& row, std::size_t column, Clues clues) {
  const std::string cell = fold(row.cell(column));
  const auto result = read_winner(cell, grid_.codes);
  if (!result && is_blank(cell)) return;
  LoggedRound round{.line = row.line};
  if (result) {
    round.set_result(*result);
  } else {
    round.set_bad_winner(row.cell(column));
  }
  findings.round(round, clues);
}

}  // namespace baccarat::history
