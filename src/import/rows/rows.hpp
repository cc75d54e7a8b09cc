#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/text/lines.hpp"

namespace baccarat::history {

struct Row {
  std::int64_t line = 0;
  std::vector<std::string> cells;

  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
};

// The cells as one line again, through fold().
std::string folded_line(std::span<const std::string> cells);

enum class Separator : char {
  comma = ',',
  semicolon = ';',
  tab = '\t',
  bar = '|',
  gaps = 'g',    // two blanks or more, as in lined-up columns
  marks = 'm',   // " - ", "vs", "/", "->" and the like, and either side of a winner's name
  blanks = ' ',  //
};

constexpr bool is_character(Separator separator) {
  return separator != Separator::gaps && separator != Separator::marks && separator != Separator::blanks;
}

inline constexpr std::array all_separators{Separator::comma, Separator::semicolon, Separator::tab,
                                           Separator::bar,   Separator::gaps,      Separator::marks,
                                           Separator::blanks};

// Takes the next row, quoted as in RFC 4180. A quotation mark that is never closed is taken as plain text, so
// that it cannot swallow the rows below. Cells past max_columns stay together in one more.
std::optional<Row> read_row(Lines& lines, Separator separator);

}  // namespace baccarat::history
