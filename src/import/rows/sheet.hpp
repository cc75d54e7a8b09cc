#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "import/bytes/zipped_xml.hpp"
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
  std::string text_;
  bool is_in_text_ = false;
  bool is_in_guide_ = false;
};

// Turns the XML of one sheet into rows.
class SheetReader final : public XmlListener {
public:
  SheetReader(const Workbook::Shared& shared, RowSink& sink) : shared_(shared), sink_(sink) {}

  void open(std::string_view name) override;
  void attribute(std::string_view name, std::string_view value) override;
  void text(std::string_view piece) override { cell_.text(piece); }
  void close(std::string_view name) override;
  bool wants_more() const override { return sink_.wants_more(); }

private:
  std::string value_of_cell();
  void give_row();

  const Workbook::Shared& shared_;
  RowSink& sink_;
  std::string element_;
  CellText cell_;
  std::string type_;
  std::size_t style_ = 0;
  std::size_t column_ = 0;  // of the latest cell, from 1
  std::size_t bytes_ = 0;   // in the row
  std::vector<std::string> cells_;
  Row row_;
};

}  // namespace baccarat::history
