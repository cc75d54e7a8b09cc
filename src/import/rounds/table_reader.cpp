#include "import/rounds/table_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/layout/find.hpp"
#include "import/layout/profile.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

std::string_view first_filled(const Row& row) {
  const auto found = std::ranges::find_if_not(row.cells, &std::string_view::empty);
  return found == row.cells.end() ? "" : *found;
}

std::optional<Aside> remark_starting(std::string_view text) {
  if (text.starts_with("//") || text.starts_with("```") || text.starts_with("sep=")) return Aside::remark;
  // A spreadsheet's errors start so too: #N/A, #REF!
  if (text.starts_with('#') && text.size() > 1 && !is_digit(text[1]) && !text.ends_with('!') &&
      text != "#n/a")
    return Aside::remark;
  const auto words = text.size() < 3 ? std::vector<Word>{} : words_of_name(text);
  const bool is_of_sums =
      !words.empty() && (words[0].meaning == Meaning::total || words[0].meaning == Meaning::aside ||
                         (words.size() == 2 && words[1].meaning == Meaning::total));
  return is_of_sums ? std::optional(Aside::sums) : std::nullopt;
}

std::string without_export_prefix(const std::string& name) {
  constexpr std::string_view prefix = "other.";
  return name.substr(name.starts_with(prefix) ? prefix.size() : 0);
}

bool is_rule(const Row& row) {
  return !first_filled(row).empty() && std::ranges::all_of(row.cells, [](std::string_view cell) {
    return fold(cell).find_first_not_of("-=+:|_*,; ") == std::string::npos;
  });
}

bool is_past_limit(const Row& row) {
  return row.cells.size() > max_columns &&
         !is_blank(row.cells.back().substr(row.cells.back().find_last_of(",;\t") + 1));
}

std::optional<std::uint64_t> number_in(std::string_view cell) {
  if (const auto number = parse_unsigned(cell)) return number;
  if (cell.starts_with('#')) cell.remove_prefix(1);
  return parse_unsigned(cell.ends_with(')') || cell.ends_with(':') ? cell.substr(0, cell.size() - 1)
                                                                   : without_zero_decimals(cell));
}

}  // namespace

TableReader::TableReader(Layout layout, bool keeps_other_columns, Findings& output)
    : RoundReader(output),
      layout_(std::move(layout)),
      keeps_other_columns_(keeps_other_columns),
      cells_(layout_) {
  take_up_layout();
}

void TableReader::take_up_layout() {
  cells_ = RowCells(layout_);
  ordering_columns_.clear();
  empty_columns_.clear();
  other_names_.assign(keeps_other_columns_ ? layout_.columns.size() : 0, {});
  for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
    const Column& column = layout_.columns[i];
    const Field field = column.role().field;
    if (field >= Field::shoe && field <= Field::table) ordering_columns_.push_back(i);
    if (column.examples.empty()) empty_columns_.push_back(i);
    // Our numbers for rounds and shoes need not be the file's.
    const bool is_own_count = (field == Field::shoe || field == Field::round) && !column.name.empty() &&
                              column.name != to_text(column.role());
    const bool is_there = !column.name.empty() || !column.examples.empty();
    if (keeps_other_columns_ && is_there && (field == Field::none || is_own_count))
      other_names_[i] = column.name.empty() ? layout_.label(i) : without_export_prefix(column.name);
  }
}

void TableReader::key(std::size_t column, std::string_view name, std::string_view first_cell) {
  if (column != layout_.columns.size()) return;
  layout_.columns.push_back(late_column(name, first_cell, layout_));
  take_up_layout();
}

void TableReader::finish() { enter_columns(layout_, findings.ledger()); }

void TableReader::row(const Row& row) {
  if (++rows_ == layout_.header_rows) return;
  if (is_past_limit(row))
    return findings.unreadable(tr("history.many-columns", max_columns), row.line, row.cells[0]);
  LoggedRound round = cells_.read(row);
  const bool is_sound = round.flaws.empty() && round.noted.winner();
  if (is_sound && (round.noted.has_cards() || (rows_ > layout_.header_rows && !remark_in(row)))) {
    give(row, round);
  } else if (!give_run(row)) {
    read_other(row, round);
  }
}

// A column that is first filled below the sample belongs in the ledger too.
void TableReader::watch_columns(const Row& row) {
  bool has_changed = false;
  for (std::size_t i = layout_.columns.size(); i < std::min(row.cells.size(), max_columns); ++i) {
    layout_.columns.push_back(
        {.examples = std::vector<std::string>(row.cells[i].empty() ? 0 : 1, std::string(row.cells[i]))});
    has_changed = true;
  }
  for (const std::size_t i : empty_columns_) {
    if (row.cell(i).empty()) continue;
    layout_.columns[i].examples.emplace_back(row.cell(i));
    has_changed = true;
  }
  if (has_changed) take_up_layout();
}

Clues TableReader::place(const Row& row, LoggedRound& round) {
  has_begun_ = true;
  watch_columns(row);
  std::optional<std::uint64_t> number;
  bool starts_shoe = false;
  for (const std::size_t i : ordering_columns_) {
    const std::string_view cell = row.cell(i);
    const Field field = cell.empty() ? Field::none : layout_.columns[i].role().field;
    if (field == Field::shoe && cell != shoe_name_) name_shoe(shoe_, shoe_name_ = cell);
    if (field == Field::table && cell != table_) table_ = cell;
    if (field == Field::new_shoe) starts_shoe = cells_.is_ticked(cell);
    if (field == Field::round) number = number_in(cell);
  }
  Clues clues = shoe_;
  clues.number = number;
  clues.starts_shoe = starts_shoe;
  if (findings.wants_times()) {
    if (layout_.time_column) clues.time = read_moment(row.cell(*layout_.time_column));
    if (layout_.serial_column) {
      clues.serial = number_in(row.cell(*layout_.serial_column));
      clues.serial_is_named = !layout_.columns[*layout_.serial_column].name.empty();
    }
  }
  if (!table_.empty()) round.table = table_;
  for (std::size_t i = 0; i < other_names_.size(); ++i) {
    if (!other_names_[i].empty()) round.others.push_back({other_names_[i], std::string(row.cell(i))});
  }
  return clues;
}

void TableReader::give(const Row& row, LoggedRound& round) {
  const Clues clues = place(row, round);
  findings.round(round, clues);
}

bool TableReader::give_run(const Row& row) {
  std::string folded;
  const Run run = cells_.run_in(row, folded);
  if (run.size() < 2) return false;
  LoggedRound common{.line = row.line};
  const Clues clues = place(row, common);
  // A run that has a row of its own, with an id or a time, is a shoe.
  if (!clues.shoe && std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells)) findings.shoe_mark();
  findings.run(run, common, clues);
  return true;
}

std::optional<Aside> TableReader::remark_in(const Row& row) {
  const std::string_view first = first_filled(row);
  return first.empty() || is_digit(first[0]) ? std::nullopt : remarks_(first, remark_starting);
}

void TableReader::read_other(const Row& row, LoggedRound& round) {
  Ledger& ledger = findings.ledger();
  if (is_rule(row) || (rows_ > layout_.header_rows && !layout_.prefix && take_as_header(row))) return;
  const std::string_view first = first_filled(row);
  if (rows_ < layout_.header_rows) {
    const auto is_under_it = [first](const Column& column) { return column.name.starts_with(first); };
    const bool is_upper_header =
        rows_ + 1 == layout_.header_rows && std::ranges::any_of(layout_.columns, is_under_it);
    if (!is_upper_header) ledger.pass_over(row.line, Aside::title);
    return;
  }
  const bool nothing_read = round.noted == NotedRound{};
  for (std::size_t i = 0; i < row.cells.size() && !round.noted.winner() && round.noted.cards == Round{};
       ++i) {
    const bool names_its_shoe = i < layout_.columns.size() &&
                                layout_.columns[i].role().field == Field::shoe && row.cells[i] == shoe_name_;
    const bool is_remark_beside_slip = !round.flaws.empty() && row.cells[i] != first;
    if (!names_its_shoe && !is_remark_beside_slip && is_shoe_mark(row.cells[i])) return findings.shoe_mark();
  }
  if (const auto why = remark_in(row)) return ledger.pass_over(row.line, *why);
  const bool has_no_names = layout_.header_rows == 0 && layout_.columns.front().name.empty();
  if (!has_begun_ && has_no_names && nothing_read) return ledger.pass_over(row.line, Aside::title);

  const bool is_one_cell = std::ranges::count(row.cells, "") + 1 >= std::ssize(row.cells);
  if (round.flaws.empty()) {
    const bool is_uncut_round = has_begun_ && row.cells.size() == 1 && layout_.columns.size() > 1 &&
                                kinds_of(first) == 1 &&
                                std::ranges::any_of(words_of(fold(first)), &Word::names_winner);
    if (!is_uncut_round) return ledger.pass_over(row.line, Aside::no_result);
  }
  if (nothing_read && is_one_cell && layout_.columns.size() > 1) {
    round = {.line = row.line, .flaws = {{Fault::unreadable, tr("history.bad-row", cited(first))}}};
    round.slips.row = first;
  } else if (nothing_read) {
    round.flaws.resize(1);  // it is one mistake, however many cells it spoils
  }
  give(row, round);
}

// The header again, or the header of another table pasted below with its columns in another order.
bool TableReader::take_as_header(const Row& row) {
  Layout next = layout_;
  next.columns.clear();
  bool is_same = true;
  for (std::size_t i = 0; i < std::min(row.cells.size(), max_columns); ++i) {
    const std::string name = fold(row.cells[i]);
    const auto is_called_so = [&name](const Column& column) { return fold(column.name) == name; };
    const bool in_place = i < layout_.columns.size() && is_called_so(layout_.columns[i]);
    const auto known = in_place ? layout_.columns.begin() + static_cast<std::ptrdiff_t>(i)
                                : std::ranges::find_if(layout_.columns, is_called_so);
    const bool is_known = known != layout_.columns.end() && (in_place || !name.empty());
    next.columns.push_back(is_known ? *known : late_column(row.cells[i], "", {}));
    is_same = is_same && in_place;
  }
  const auto telling = [](const Layout& layout) {
    return std::ranges::count_if(layout.columns, [](const Column& column) {
      return column.role().tells_result() && !column.name.empty();
    });
  };
  // With no header to go by, it takes both hands and the winner.
  constexpr std::ptrdiff_t enough = 3;
  const auto needed = telling(layout_) == 0 ? enough : std::min(telling(layout_), enough);
  const bool has_hand = std::ranges::any_of(
      row.cells, [](std::string_view cell) { return is_kind(kinds_of(cell), Kind::hand); });
  if (has_hand || telling(next) < needed) return false;
  if (needed == 1 && !next.has(Field::winner) && !next.has(Field::dealt)) return false;
  if (is_same) return true;
  finish();
  next.time_column = next.serial_column = std::nullopt;
  layout_ = std::move(next);
  take_up_layout();
  return true;
}

void enter_columns(const Layout& layout, Ledger& ledger) {
  const std::size_t earlier = ledger.columns.size();
  for (std::size_t i = 0; i < layout.columns.size() && ledger.columns.size() < 2 * max_columns; ++i) {
    const Column& column = layout.columns[i];
    const auto is_entered = [&column](const ColumnEntry& entry) { return entry.name == column.name; };
    if (std::ranges::any_of(std::span(ledger.columns).first(earlier), is_entered)) continue;
    ledger.columns.push_back({column.name, layout.label(i), column.examples, column.role(), Use::passed_over,
                              column.looks_checkable});
  }
}

}  // namespace baccarat::history
