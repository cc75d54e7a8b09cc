#include "import/rounds/grid_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/words.hpp"
#include "import/layout/roles.hpp"
#include "import/limits.hpp"

namespace baccarat::history {

std::optional<Grid> grid_under(std::span<const std::string> names) {
  Grid shoes;
  Grid rounds;
  int next_round = 1;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto words = words_of_name(names[i]);
    // "3", "Hand 3" or "Round 3".
    const bool names_round = !words.empty() && words.size() <= 2 && words.back().meaning == Meaning::number &&
                             words.back().number == next_round && !words[0].names_winner();
    shoes.holds_results.push_back(is_shoe_mark(names[i]) && has_meaning(words, Meaning::number));
    rounds.holds_results.push_back(names_round || (names[i].empty() && next_round > 1));
    next_round += names_round ? 1 : 0;
    if (!shoes.holds_results[i] && hint_of(names[i]).role.field == Field::shoe) rounds.shoe_column = i;
  }
  const Grid& grid = rounds.shoe_column ? rounds : shoes;
  return std::ranges::count(grid.holds_results, true) > 1 ? std::optional(grid) : std::nullopt;
}

Grid grid_of_columns(const Sample& sample, bool is_one_shoe) {
  Grid grid{.is_one_shoe = is_one_shoe};
  for (const Profile& cells : sample.profiles) grid.holds_results.push_back(cells.allows(Kind::winner));
  return grid;
}

bool GridReader::is_of_results(std::size_t column) const {
  return column < grid_.holds_results.size() ? grid_.holds_results[column] : grid_.shoe_column.has_value();
}

bool GridReader::fits(const Row& row) {
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (is_of_results(i) && findings.census().of(row.cells[i]).is(Kind::winner)) return true;
  }
  return false;
}

void GridReader::take(const Row& row) {
  if (!fits(row)) return findings.leave(row);
  if (grid_.shoe_column && !row.cell(*grid_.shoe_column).empty())
    name_shoe(shoe_, row.cell(*grid_.shoe_column));
  // One road may stand below another.
  if (row.line > std::exchange(last_line_, row.line) + 1 && grid_.is_one_shoe && rows_ == rows_of_road) {
    rows_ = 0;
    first_column_ += static_cast<std::uint32_t>(max_columns);
    columns_.clear();
  }
  ++rows_;
  columns_.resize(row.cells.size(), columns_.empty() ? 1 : 0);
  std::vector<std::string_view> unused;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (!is_of_results(i) && i != grid_.shoe_column) unused.push_back(row.cells[i]);
  }
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string cell = is_of_results(i) ? fold(row.cells[i]) : "";
    const auto result = read_winner(cell, findings.census().codes());

    // Under a hole, a streak of the big road has turned to the right.
    const bool is_tail = grid_.is_one_shoe && columns_[i] == 0 && i > 0 && columns_[i - 1] > 0;
    columns_[i] = !result && is_blank(cell) ? 0
                  : is_tail                 ? columns_[i - 1]
                                            : static_cast<std::uint32_t>(i + 1);
    if (columns_[i] == 0) continue;
    LoggedRound round{.line = row.line};
    if (result) round.set_result(*result);
    if (!result) round.set_bad_winner(row.cells[i]);
    Clues clues = shoe_;
    if (!grid_.shoe_column) clues.column = columns_[i] + first_column_;
    if (!grid_.shoe_column && !grid_.is_one_shoe) clues.shoe = i;
    findings.round(round, clues, std::exchange(unused, {}));
  }
}

}  // namespace baccarat::history
