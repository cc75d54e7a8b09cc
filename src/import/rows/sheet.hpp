#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "import/bytes/zipped_xml.hpp"
#include "import/limits.hpp"
#include "import/rows/workbook.hpp"

namespace baccarat::history {

// Gathers the text of a cell or a shared string, which may come in several runs, less its phonetic guides.
class CellText {
public:
  void open(std::string_view name);
  void text(std::string_view piece);
  void close(std::string_view name);
  std::string take();

private:
  std::string runs_;
  std::string value_;
  std::string* open_ = nullptr;
  bool is_in_guide_ = false;
};

// Follows the cells of a sheet.
struct SheetCursor {
  void open(std::string_view name);
  void attribute(std::string_view name, std::string_view value);

  std::string element;
  std::int64_t row = 0;
  std::size_t column = 0;  // from 1. All that are past the limit count as one.
  std::string type;
  std::size_t style = 0;
  bool has_formula = false;
};

using Columns = std::bitset<max_columns + 2>;

// Turns the XML of one sheet into rows.
class SheetReader final : public XmlListener {
public:
  SheetReader(const Workbook::Shared& shared, const Columns& never_computed, RowSink& sink)
      : shared_(shared), never_computed_(never_computed), sink_(sink) {}

  void open(std::string_view name) override;
  void attribute(std::string_view name, std::string_view value) override { at_.attribute(name, value); }
  void text(std::string_view piece) override { cell_.text(piece); }
  void close(std::string_view name) override;
  bool wants_more() const override { return sink_.wants_more(); }

private:
  std::string value_of_cell();
  void give_row();

  const Workbook::Shared& shared_;
  Columns never_computed_;
  RowSink& sink_;
  SheetCursor at_;
  CellText cell_;
  bool has_remarked_ = false;
  std::size_t bytes_ = 0;  // in the row
  std::vector<std::string> cells_;
  Row row_;
};

}  // namespace baccarat::history
