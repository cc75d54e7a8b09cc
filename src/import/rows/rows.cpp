#include "import/rows/rows.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

struct Place {
  std::size_t lines_ahead = 0;
  std::string_view rest;
};

std::string_view without_leading_blanks(std::string_view text, char separator) {
  while (!text.empty() && text.front() != separator && (text.front() == ' ' || text.front() == '\t'))
    text.remove_prefix(1);
  return text;
}

// Moves `place` to the end of the cell if it is well quoted.
std::optional<std::string> take_quoted(Lines& lines, Place& place, char separator) {
  Place at{place.lines_ahead, without_leading_blanks(place.rest, separator)};
  if (at.rest.starts_with("=\"")) at.rest.remove_prefix(1);  // how some exports keep 7-5 from becoming a date
  if (!at.rest.starts_with('"')) return std::nullopt;
  at.rest.remove_prefix(1);
  std::string cell;
  while (true) {
    const std::size_t quote = at.rest.find('"');
    cell += at.rest.substr(0, quote);
    if (quote == std::string_view::npos) {
      const bool has_room = ++at.lines_ahead < max_lines_in_cell && cell.size() < max_line_bytes;
      const std::string* next = has_room ? lines.peek(at.lines_ahead) : nullptr;
      if (next == nullptr) return std::nullopt;
      cell += '\n';
      at.rest = *next;
      continue;
    }
    at.rest.remove_prefix(quote + 1);
    if (!at.rest.starts_with('"')) break;
    cell += '"';
    at.rest.remove_prefix(1);
  }
  at.rest = without_leading_blanks(at.rest, separator);
  if (!at.rest.empty() && at.rest.front() != separator) return std::nullopt;
  place = at;
  return cell;
}

// A list that a program printed without quoting it, such as ['9H', '2S'], is one cell.
std::size_t end_of_plain_cell(std::string_view text, char separator) {
  constexpr std::size_t longest_list = 80;
  const std::string_view start = without_leading_blanks(text, separator);
  const std::size_t close = start.starts_with('[') ? text.substr(0, longest_list).find(']') : 0;
  return std::min(text.find(separator, close == std::string_view::npos ? 0 : close), text.size());
}

std::size_t split_delimited(Lines& lines, char separator, std::vector<std::string>& cells) {
  Place place{0, *lines.peek()};
  while (true) {
    if (auto quoted = take_quoted(lines, place, separator)) {
      cells.push_back(std::move(*quoted));
    } else {
      const std::size_t end =
          cells.size() < max_columns ? end_of_plain_cell(place.rest, separator) : place.rest.size();
      cells.emplace_back(trim(place.rest.substr(0, end)));
      place.rest.remove_prefix(end);
    }
    if (place.rest.empty()) return place.lines_ahead + 1;
    if (cells.size() > max_columns) return place.lines_ahead + 1;
    place.rest.remove_prefix(1);
  }
}

bool is_mark(std::string_view word) {
  static constexpr auto marks = std::to_array<std::string_view>(
      {"-", "--", "–", "—", "|", "/", "vs", "vs.", "v", "v.", "versus", "->", "=>", "→", ">", ":", ";"});
  return index_of(word, marks).has_value();
}

bool is_row_number(std::string_view word) {
  if (word.starts_with('#')) return parse_unsigned(word.substr(1)).has_value();
  return word.find_first_of(".):") == word.size() - 1 && parse_unsigned(word.substr(0, word.size() - 1));
}

// "T" is left alone, being a ten as well.
bool is_winner_name(std::string_view word) {
  const std::string folded = fold(word);
  const auto words = words_of(folded);
  return words.size() == 1 && words[0].names_winner() && words[0].text != "t";
}

void split_spaced(std::string_view line, Separator separator, std::vector<std::string>& cells) {
  const bool by_marks = separator == Separator::marks;
  bool starts_cell = true;
  const char* last_end = nullptr;
  const auto words = split_words(line);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (by_marks && is_mark(word)) {
      if (starts_cell && !cells.empty() && is_mark(words[i - 1]) && cells.size() < max_columns)
        cells.emplace_back();
      starts_cell = true;
      continue;
    }
    const bool after_gap = last_end != nullptr && (word.data() - last_end > 1 || *last_end == '\t');
    starts_cell =
        starts_cell || separator == Separator::blanks || (by_marks ? is_winner_name(word) : after_gap);
    if (starts_cell && cells.size() <= max_columns) cells.emplace_back();
    append_part(cells.back(), word);
    starts_cell = by_marks && i <= 1 && is_row_number(word);
    last_end = word.data() + word.size();
  }
}

}  // namespace

std::string folded_line(std::span<const std::string> cells) {
  std::string line;
  for (const std::string& cell : cells) append_part(line, fold(cell));
  return line;
}

std::optional<Row> read_row(Lines& lines, Separator separator) {
  const std::string* line = lines.peek();
  if (line == nullptr) return std::nullopt;
  Row row{lines.number(), {}};
  if (!is_character(separator)) {
    split_spaced(*line, separator, row.cells);
    lines.drop();
  } else {
    lines.drop(split_delimited(lines, static_cast<char>(separator), row.cells));
  }
  return row;
}

}  // namespace baccarat::history
