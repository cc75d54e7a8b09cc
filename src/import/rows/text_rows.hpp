#pragma once

#include <vector>

#include "import/rows/row_source.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

enum class Separator : char {
  comma = ',',
  semicolon = ';',
  tab = '\t',
  bar = '|',
  gaps = 'g',    // two blanks or more, as in lined-up columns
  places = 'p',  // by where the words stand in their lines, so that a cell may be empty
  marks = 'm',   // " - ", "vs", "/", "->" and the like, and either side of a winner's name
  blanks = ' ',  //
};

// Cells are quoted as in RFC 4180. A quotation mark that is never closed is plain text, so that it cannot
// swallow the rows below. Cells past max_columns stay together in one more, and empty rows are left out.
RowSource text_rows(TextSource& text, Separator separator);

// One for each separator that the text has.
std::vector<RowSource> text_sources(TextSource& text);

}  // namespace baccarat::history
