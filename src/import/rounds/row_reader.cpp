#include "import/rounds/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/layout/header.hpp"
#include "import/limits.hpp"
#include "import/rounds/row_draft.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

std::string_view first_filled(const Row& row) {
  const auto found = std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
  return found == row.cells.end() ? "" : std::string_view(*found);
}

bool is_remark(const Row& row) {
  const std::string_view first = first_filled(row);
  if (first.starts_with("//") || first.starts_with("```") || first.starts_with("sep=")) return true;
  if (first.starts_with('#'))
    return first.size() > 1 && !is_digit(first[1]) && !first.ends_with('!') && first != "#N/A";
  const auto words = first.size() < 3 || is_digit(first[0]) ? std::vector<Word>{} : words_of_name(first);
  return !words.empty() && (words[0].meaning == Meaning::total || words[0].meaning == Meaning::aside ||
                            (words.size() == 2 && words[1].meaning == Meaning::total));
}

bool is_rule_or_empty(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return fold(cell).find_first_not_of("-=+:|_*,; ") == std::string::npos;
  });
}

}  // namespace

void RowReader::read(const Row& row) {
  if (row.line == layout_.header_line) return;
  const LoggedRound draft = draft_of(layout_, row);
  const bool is_sound = draft.flaws.empty() && draft.noted != NotedRound{};
  if (row.cells.size() > max_columns &&
      !is_blank(row.cells.back().substr(row.cells.back().find_last_of(",;\t") + 1))) {
    return findings_.unreadable(tr("history.many-columns", max_columns), row.line);
  }
  if (is_sound && (draft.noted.has_cards() || (!is_remark(row) && row.line > layout_.header_line))) {
    follow_shoe(row);
    findings_.round(draft, row.line);
  } else if (!read_run_of(row)) {
    read_other(row, draft);
  }
}

bool RowReader::read_run_of(const Row& row) {
  const auto run = run_of(layout_, row);
  if (run.size() < 2) return false;
  follow_shoe(row);
  findings_.run(run, row.line);
  return true;
}

void RowReader::read_other(const Row& row, const LoggedRound& draft) {
  if (is_rule_or_empty(row) || (row.line > layout_.header_line && take_as_header(row))) return;
  if (row.line < layout_.header_line) {
    const auto is_over = [&row](const Column& column) {
      return !first_filled(row).empty() && column.name.starts_with(first_filled(row));
    };
    if (row.line + 1 < layout_.header_line || std::ranges::none_of(layout_.columns, is_over))
      findings_.passed_over(row.line);
    return;
  }
  const bool nothing_read = draft.noted == NotedRound{};
  for (std::size_t i = 0; i < row.cells.size() && !draft.noted.winner() && draft.noted.cards == Round{};
       ++i) {
    const bool names_its_shoe = i < layout_.columns.size() && layout_.columns[i].role().field == Field::shoe;
    if (is_shoe_mark(row.cells[i]) && !(names_its_shoe && row.cells[i] == shoe_))
      return findings_.shoe_mark();
  }
  const bool is_title =
      !has_begun_ && layout_.header_line == 0 && layout_.columns.front().name.empty() && nothing_read;
  const bool has_few_cells = std::ranges::count(row.cells, std::string()) + 1 >= std::ssize(row.cells);
  if (draft.flaws.empty() || is_remark(row) || is_title) {
    if (nothing_read && !is_remark(row) && !is_title && has_begun_ && row.cells.size() == 1 &&
        layout_.columns.size() > 1 && kinds_of(row.cells[0]) == 1 &&
        std::ranges::any_of(words_of(fold(row.cells[0])), &Word::names_winner)) {
      return findings_.unreadable(tr("history.bad-row", cited(row.cells[0])), row.line);
    }
    findings_.passed_over(row.line);
  } else if (nothing_read && (has_few_cells || draft.flaws.size() > 1)) {
    findings_.unreadable(
        has_few_cells ? tr("history.bad-row", cited(first_filled(row))) : draft.flaws[0].message, row.line);
  } else {
    follow_shoe(row);
    findings_.round(draft, row.line);
  }
}

// The header again, or the header of another table pasted below with its columns in another order.
bool RowReader::take_as_header(const Row& row) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < std::min(row.cells.size(), max_columns); ++i) {
    const std::string name = fold(row.cells[i]);
    const bool in_place = i < layout_.columns.size() && fold(layout_.columns[i].name) == name;
    columns.push_back(in_place ? layout_.columns[i] : Column{row.cells[i], hint_of(row.cells[i])});
  }
  const auto telling = [](const std::vector<Column>& some) {
    return std::ranges::count_if(
        some, [](const Column& column) { return column.role().tells_result() && !column.name.empty(); });
  };
  const auto needed = std::min<std::ptrdiff_t>(telling(layout_.columns), 3);
  const bool has_result = std::ranges::any_of(
      row.cells, [](const std::string& cell) { return is_kind(kinds_of(cell), Kind::hand); });
  if (has_result || telling(columns) < (needed == 0 ? 3 : needed)) return false;
  if (needed == 1 && std::ranges::none_of(columns, [](const Column& column) {
        return column.role().field == Field::winner || column.role().field == Field::dealt;
      }))
    return false;
  layout_.columns = std::move(columns);
  return true;
}

void RowReader::follow_shoe(const Row& row) {
  has_begun_ = true;
  for (std::size_t i = 0; i < std::min(layout_.columns.size(), row.cells.size()); ++i) {
    const std::string& cell = row.cells[i];
    const Field field = cell.empty() ? Field::none : layout_.columns[i].role().field;
    if (field == Field::shoe && cell != shoe_) {
      const auto same = [](const std::string& text) {
        return std::string(without_zero_decimals(fold(text)));
      };
      if (same(std::exchange(shoe_, cell)) != same(cell)) findings_.shoe_mark();
    } else if (field == Field::new_shoe && is_ticked(cell)) {
      findings_.shoe_mark();
    } else if (const auto number =
                   field == Field::round ? parse_unsigned(without_zero_decimals(cell)) : std::nullopt) {
      const std::uint64_t before = std::exchange(round_, *number);
      const bool starts_again =
          layout_.is_newest_first ? before > 0 && *number > before : before > 1 && *number <= 1;
      if (starts_again && shoe_.empty()) findings_.shoe_mark();
    }
  }
}

void RowReader::add_column(std::string name, std::string_view first_cell) {
  Profile profile;
  profile.add(kinds_of(first_cell));
  Hint hint = confirmed(hint_of(name), profile);
  const bool could_be_person = hint.role.field == Field::hand && !hint.says_cards &&
                               !profile.allows(Kind::hand) && !profile.allows(Kind::digit);
  if (could_be_person || hint.role.field == Field::won || hint.role.field == Field::tied) hint = {};
  layout_.columns.push_back({std::move(name), hint, {std::string(first_cell)}});
}

}  // namespace baccarat::history
