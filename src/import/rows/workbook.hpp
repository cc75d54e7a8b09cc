#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/rows/row_source.hpp"
#include "text/parsed.hpp"

namespace baccarat::history {

// An .xlsx file. Each cell is read as the value last shown in it: no formula is run.
class Workbook {
public:
  static Parsed<Workbook> open(std::string archive);

  std::vector<std::string> sheet_names() const;
  std::vector<std::string> hidden_sheet_names() const;
  // The sheet that is named, by its name or number, or else all that are not hidden. A row's line is its
  // number in the sheet. They point to the workbook.
  Parsed<std::vector<RowSource>> sources(const std::string& sheet) const;

  struct Sheet {
    std::string name;
    std::string path;
    bool is_hidden = false;
  };

  // What the sheets share.
  struct Shared {
    std::vector<std::string> strings;
    std::vector<bool> style_is_date;
    bool counts_from_1904 = false;
    bool was_computed = false;  // by a spreadsheet, which says so
  };

private:
  RowSource source(const Sheet& sheet) const;

  std::string archive_;
  std::vector<Sheet> sheets_;
  Shared shared_;
};

}  // namespace baccarat::history
