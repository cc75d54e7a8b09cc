#include "import/rows/sheet.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "import/cells/moment.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

// "AB12" is in column 28.
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 3)) {
    if (letter < 'A' || letter > 'Z') break;
    column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return std::max<std::size_t>(column, 1);
}

std::string two_digits(std::int64_t number) { return std::to_string(100 + number).substr(1); }

// A spreadsheet keeps a date as a number of days.
std::string date_text(double days, bool counts_from_1904) {
  using namespace std::chrono;
  const std::int64_t all_seconds = std::llround(days * seconds_in_day);
  const std::int64_t second = all_seconds % seconds_in_day;
  std::string text;
  if (all_seconds >= seconds_in_day) {
    const sys_days origin = counts_from_1904 ? year{1904} / 1 / 1 : year{1899} / 12 / 30;
    const year_month_day date{origin + std::chrono::days{all_seconds / seconds_in_day}};
    text = std::to_string(int{date.year()}) + "-" + two_digits(unsigned{date.month()}) + "-" +
           two_digits(unsigned{date.day()});
  }
  if (second > 0 || text.empty())
    append_part(
        text, two_digits(second / 3600) + ":" + two_digits(second / 60 % 60) + ":" + two_digits(second % 60));
  return text;
}

std::string reference_of(std::size_t column, std::int64_t row) {
  std::string letters;
  for (; column > 0; column = (column - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
  return letters + std::to_string(row);
}

// "_x000D_" stands for a character that XML would not keep, and "_x005F_" for the underscore of such a text.
std::string without_escapes(std::string text) {
  constexpr std::size_t length = 7;
  if (text.find("_x") == std::string::npos) return text;
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    std::uint16_t code = 0;
    const bool is_escape = rest.size() >= length && rest.starts_with("_x") && rest[length - 1] == '_' &&
                           std::from_chars(&rest[2], &rest[length - 1], code, 16).ptr == &rest[length - 1];
    if (!is_escape) plain += rest.front();
    rest.remove_prefix(is_escape ? length : 1);
    // As in a text file, every line end is \n.
    const bool ends_line_twice = code == '\r' && (rest.starts_with('\n') || rest.starts_with("_x000A_"));
    if (is_escape && !ends_line_twice) append_utf8(plain, code == '\r' ? '\n' : code);
  }
  return plain;
}

}  // namespace

void CellText::open(std::string_view name) {
  is_in_guide_ = is_in_guide_ || name == "rPh";
  open_ = is_in_guide_ ? nullptr : name == "t" ? &runs_ : name == "v" ? &value_ : nullptr;
}

void CellText::text(std::string_view piece) {
  if (open_ != nullptr && open_->size() <= max_line_bytes) *open_ += piece;
}

void CellText::close(std::string_view name) {
  is_in_guide_ = is_in_guide_ && name != "rPh";
  open_ = nullptr;
}

std::string CellText::take() {
  std::string text = std::move(runs_.empty() ? value_ : runs_);
  runs_.clear();
  value_.clear();
  return without_escapes(std::move(text));
}

void SheetCursor::open(std::string_view name) {
  element = name;
  has_formula = name == "f" || (has_formula && name != "c");
  if (name == "row") {
    ++row;
    column = 0;
  } else if (name == "c") {
    column = std::min(column + 1, max_columns + 1);
    type.clear();
    style = 0;
  }
}

void SheetCursor::attribute(std::string_view name, std::string_view value) {
  constexpr int most = 100'000'000;
  if (element == "row" && name == "r") row = parse_int(value, 1, most).value_or(row);
  if (element != "c") return;
  if (name == "r") column = std::min(column_of(value), max_columns + 1);
  if (name == "t") type = value;
  if (name == "s") style = parse_int(value, 0, most).value_or(0);
}

void SheetReader::open(std::string_view name) {
  at_.open(name);
  cell_.open(name);
  if (name != "row") return;
  bytes_ = 0;
  cells_.clear();
}

void SheetReader::close(std::string_view name) {
  cell_.close(name);
  if (name == "row") return give_row();
  if (name != "c" || bytes_ > max_line_bytes) return;
  std::string value = value_of_cell();
  if (value.empty()) return;
  bytes_ += value.size();
  const std::size_t column = std::max<std::size_t>(at_.column, 1);
  if (cells_.size() < column) cells_.resize(column);
  cells_[column - 1] = std::move(value);
}

std::string SheetReader::value_of_cell() {
  constexpr double last_date = 2'958'465;  // 9999-12-31
  std::string text = cell_.take();
  if (at_.has_formula && (never_computed_[at_.column] || (text.empty() && at_.type != "str"))) {
    if (!std::exchange(has_remarked_, true))
      sink_.remark(tr("workbook.never-computed", reference_of(at_.column, at_.row)));
    // Or else the labels of a tally would pass for rounds.
    return std::ranges::count(cells_, "") + 1 == std::ssize(cells_) && !read_number(cells_.back())
               ? std::string(not_computed)
               : "";
  }
  if (text.empty()) return text;
  if (at_.type == "s") {
    const auto index = parse_unsigned(text);
    return index && *index < shared_.strings.size() ? shared_.strings[static_cast<std::size_t>(*index)] : "";
  }
  if (at_.type == "b") return text == "0" || lower_case(text) == "false" ? "false" : "true";
  const bool is_date = (at_.type.empty() || at_.type == "n") && at_.style < shared_.style_is_date.size() &&
                       shared_.style_is_date[at_.style];
  if (!is_date) return text;
  char* end = nullptr;
  const double days = std::strtod(text.c_str(), &end);
  return *end == '\0' && days >= 0 && days < last_date + 1 ? date_text(days, shared_.counts_from_1904) : text;
}

void SheetReader::give_row() {
  cell_.take();
  row_.line = at_.row;
  if (bytes_ > max_line_bytes)
    return sink_.broken(row_.line, tr("history.long-line", row_.line, Count(max_line_bytes)), "");
  row_.cells.clear();
  for (const std::string& cell : cells_) row_.cells.push_back(trim(cell));
  if (!row_.is_empty()) sink_.row(row_);
}

}  // namespace baccarat::history
