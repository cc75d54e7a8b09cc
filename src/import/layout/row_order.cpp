#include "import/layout/row_order.hpp"

#include <algorithm>

#include "import/cells/card_text.hpp"
#include "import/cells/words.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

bool counts_down(std::span<const Row> rows, std::size_t column) {
  int falls = 0;
  int rises = 0;
  std::optional<std::uint64_t> last;
  for (const Row& row : rows) {
    const auto number = parse_unsigned(without_zero_decimals(row.cell(column)));
    if (!number) continue;
    falls += last && *number < *last ? 1 : 0;
    rises += last && *number > *last ? 1 : 0;
    last = number;
  }
  return falls > 1 && falls > 2 * rises;
}

bool returns_to_a_value(std::span<const Row> rows, std::size_t column) {
  std::vector<std::string_view> seen;
  for (const Row& row : rows) {
    const std::string_view cell = row.cell(column);
    if (cell.empty() || (!seen.empty() && cell == seen.back())) continue;
    if (std::ranges::find(seen, cell) != seen.end()) return true;
    seen.push_back(cell);
  }
  return false;
}

bool names_table(std::string_view name) {
  const std::string folded = fold(name);
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"table", "tisch", "mesa", "tavolo", "桌"},
      [&folded](std::string_view word) { return folded.starts_with(word); });
}

}  // namespace

void check_row_order(Layout& layout, std::span<const Row> rows) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role().field == Field::round && counts_down(rows, i)) {
      layout.is_newest_first = true;
      layout.guesses.push_back(tr("layout.newest-first", layout.label(i)));
    } else if (column.role() == Role{} && names_table(column.name) && returns_to_a_value(rows, i)) {
      layout.guesses.push_back(tr("layout.tables", layout.label(i)));
    }
  }
}

}  // namespace baccarat::history
