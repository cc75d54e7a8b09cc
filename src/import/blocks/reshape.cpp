#include "import/blocks/reshape.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "import/census/tally.hpp"
#include "import/layout/header.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

using Rows = std::span<const Row>;

// A row that is made here has no text until it is kept.
Row part_of(const Row& row, std::size_t first, std::size_t end) {
  const auto at = [&row](std::size_t column) {
    return row.cells.begin() + std::min(column, row.cells.size());
  };
  return {row.line, {at(first), at(end)}};
}

std::vector<Row> without_dittos(Rows rows) {
  std::vector<Row> filled(rows.begin(), rows.end());
  for (std::size_t i = 1; i < filled.size(); ++i) {
    for (std::size_t column = 0; column < filled[i].cells.size(); ++column) {
      std::string_view& cell = filled[i].cells[column];
      if (cell != "\"" && cell != "''" && cell != "〃" && !equals_ignoring_case(cell, "ditto")) continue;
      cell = filled[i - 1].cell(column);
      filled[i].text = {};
    }
  }
  return filled;
}

// "15", "#15" or "15. Banker".
std::optional<std::uint64_t> leading_number(std::string_view cell) {
  cell.remove_prefix(cell.starts_with('#') ? 1 : 0);
  return parse_unsigned(cell.substr(0, cell.find_first_of(".): ")));
}

// How many of the first rows count on by one from `first`.
std::size_t rows_counting(Rows rows, std::size_t column, std::uint64_t first) {
  std::size_t count = 0;
  while (count < rows.size() && leading_number(rows[count].cell(column)) == first + count) ++count;
  return count;
}

// Side by side from the first of some rows. Each is numbered on from where the one to its left ends.
struct Panels {
  Panels(Rows rows, Census& census) {
    const Row& top = rows[0];
    left = top.indent();
    const std::uint64_t first = leading_number(top.cell(left)).value_or(0);
    height = rows_counting(rows, left, first);
    for (std::size_t i = 1; height > 2 && count == 1 && left + i < top.cells.size(); ++i) {
      const std::size_t counted = rows_counting(rows, left + i, first + height);
      const bool ends_clean = counted >= height || rows[counted].cell(left + i).empty();
      if (counted < 2 || !ends_clean || !census.is_data(part_of(top, left, left + i))) continue;
      width = i;
      while (leading_number(top.cell(left + count * width)) == first + count * height) ++count;
    }
  }

  // The last takes all that is left of the row.
  Row cut(const Row& row, std::size_t panel) const {
    return part_of(row, left + panel * width,
                   panel + 1 == count ? row.cells.size() : left + (panel + 1) * width);
  }

  bool repeats_over_each(const Row& row) const {
    for (std::size_t i = left + width; i < std::min(row.cells.size(), left + count * width); ++i) {
      if (row.cells[i] != row.cells[i - width]) return false;
    }
    return row.cells.size() > left + width;
  }

  std::size_t left = 0;
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t count = 1;
};

// A few totals may count on by chance, so the panels must hold all the numbered rows, but for that of a
// tally.
std::optional<std::vector<Row>> unfolded(Rows rows, Census& census) {
  std::vector<Row> stacked;
  std::size_t done = 0;
  std::size_t outside = 0;
  for (std::size_t top = 0; top < rows.size();) {
    const Panels panels(rows.subspan(top), census);
    if (panels.count > 1) {
      for (; done < top; ++done)
        stacked.push_back(panels.repeats_over_each(rows[done]) ? panels.cut(rows[done], 0) : rows[done]);
      for (std::size_t panel = 0; panel < panels.count; ++panel) {
        for (const Row& row : rows.subspan(top, panels.height)) stacked.push_back(panels.cut(row, panel));
      }
      done += panels.height;
    } else if (census.is_data(rows[top])) {
      outside += panels.height;
    }
    top += std::max<std::size_t>(panels.height, 1);
  }
  stacked.insert(stacked.end(), rows.begin() + done, rows.end());
  return done > 0 && outside < 2 ? std::optional(stacked) : std::nullopt;
}

// Where each copy of a row's first names starts, if an empty cell stands before each.
std::vector<std::size_t> copies_in(const Row& row) {
  const auto& cells = row.cells;
  const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
  const auto gap = std::find(first, cells.end(), "");
  std::vector<std::size_t> starts;
  for (auto at = first; gap - first > 1 && at != cells.end();
       at = std::search(at + (gap - first), cells.end(), first, gap)) {
    if (at != first && !at[-1].empty()) return {};
    starts.push_back(at - cells.begin());
  }
  return starts;
}

// Whole tables side by side, under the same header.
std::optional<std::vector<Row>> one_below_another(Rows rows, Shape shape, Census& census) {
  constexpr std::size_t lowest_header = 20;
  for (std::size_t top = 0; top < std::min(rows.size(), lowest_header) && shape != Shape::spaced; ++top) {
    auto starts = copies_in(rows[top]);
    if (starts.size() < 2 || census.count(rows[top], Kind::name) == 0) continue;
    starts.front() = 0;
    starts.push_back(max_columns + 1);
    // Two people may have kept the same rounds.
    for (std::size_t i = 0; i < starts[1]; ++i) {
      const std::size_t twin =
          std::ranges::find(rows[top].cells.begin() + starts[1], rows[top].cells.end(), rows[top].cell(i)) -
          rows[top].cells.begin();
      const auto is_same = [&](const Row& row) { return row.cell(i) == row.cell(twin); };
      if (hint_of(rows[top].cell(i)).role.field == Field::winner &&
          std::ranges::all_of(rows.subspan(top), is_same))
        return std::nullopt;
    }
    std::vector<Row> stacked;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
      for (const Row& row : rows) {
        auto& cells = stacked.emplace_back(part_of(row, starts[i], starts[i + 1])).cells;
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
      }
    }
    // Or else each part is less than a table, such as one hand.
    if (header_in(Rows(stacked).first(rows.size()).subspan(top), shape, census).rows > 0) return stacked;
  }
  return std::nullopt;
}

std::vector<Row> without_margin(std::vector<Row> rows) {
  std::size_t margin = max_columns;
  for (const Row& row : rows) margin = std::min(margin, row.indent());
  for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
  return rows;
}

// The first rows, as far as each starts with a name of its own and runs on to the right.
Rows band_in(Rows rows, Census& census) {
  std::size_t height = 0;
  for (const Row& row : rows) {
    const Kinds name = census.of(row.cell(0));
    const auto has_same_name = [&row](const Row& above) { return above.cell(0) == row.cell(0); };
    const bool is_title = census.count(row, Kind::filled) == 1 && !name.is(Kind::winner);
    if (row.cells.size() < 4 || is_title || !(name.is(Kind::name) || name.is_prose()) ||
        std::ranges::any_of(rows.first(height), has_same_name))
      break;
    ++height;
  }
  return rows.first(height);
}

// A row's line is then its column.
std::vector<Row> columns_of(Rows band) {
  std::vector<Row> columns;
  for (const Row& row : band) columns.resize(std::max(columns.size(), row.cells.size()));
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].line = static_cast<std::int64_t>(i + 1);
    for (const Row& row : band) columns[i].cells.push_back(row.cell(i));
  }
  return columns;
}

// Of a file in which every band has the same names down its left, and nothing else holds play.
std::optional<std::vector<Row>> transposed(Rows rows, Shape shape, Census& census) {
  constexpr std::size_t widest_round = 10;
  std::vector<Row> turned;
  std::vector<std::string> names;
  while (!rows.empty()) {
    const Rows band = band_in(rows, census);
    if (band.size() < 2) {
      if (census.holds_play(rows[0]) && tally_in(rows).rows == 0) return std::nullopt;
      turned.push_back(rows[0]);
      rows = rows.subspan(1);
      continue;
    }
    const std::vector<Row> columns = columns_of(band);
    if (names.empty()) names.assign(columns[0].cells.begin(), columns[0].cells.end());
    const Layout layout = layout_from_names(names, Sample(Rows(columns).subspan(1), names.size(), census));
    // Blanks leave no empty cells.
    const auto is_short = [&columns](const Row& row) { return row.cells.size() < columns.size(); };
    const auto has_results = [&census](const Row& row) { return census.count(row, Kind::winner) > 1; };
    // "Player,7,5,25" over "Banker,3,9,25" is two rounds, and "P,B,B" over "B,P,T" a grid.
    const bool may_be_rounds = columns.size() <= widest_round || std::ranges::any_of(band, has_results);
    if (!std::ranges::equal(names, columns[0].cells) || layout.known_names == 0 ||
        (may_be_rounds && !layout.has(Field::winner) && !layout.has(Field::round)) ||
        (shape == Shape::spaced && std::ranges::any_of(band, is_short)))
      return std::nullopt;
    turned.insert(turned.end(), columns.begin(), columns.end());
    rows = rows.subspan(band.size());
  }
  return names.empty() ? std::nullopt : std::optional(turned);
}

}  // namespace

void reshape(KeptRows& rows, Shape shape, Census& census, RowSink& listener) {
  std::vector<Row> plain = without_dittos(rows.rows());
  if (auto stacked = unfolded(plain, census)) {
    plain = std::move(*stacked);
    listener.remark(tr("layout.panels"));
  } else if (auto tables = one_below_another(plain, shape, census)) {
    plain = std::move(*tables);
    listener.remark(tr("layout.tables-beside"));
  } else if (auto turned = transposed(without_margin(plain), shape, census)) {
    plain = std::move(*turned);
    listener.remark(tr("layout.round-columns"));
  }
  std::deque<std::string> lines;
  for (Row& row : plain) {
    if (shape == Shape::spaced && row.text.empty()) row.text = lines.emplace_back(join(row.cells, " "));
  }
  rows.replace(plain);
}

}  // namespace baccarat::history
