#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace baccarat::history {

// The cell of a formula with no value, beside a label that is all there is in its row.
inline constexpr std::string_view not_computed = "=";

// Its cells are trimmed, and last only as long as the call that hands it over.
struct Row {
  std::int64_t line = 0;
  std::vector<std::string_view> cells;
  std::string_view text;     // the whole line. A row of a sheet or of JSON has this only once it is kept.
  std::string_view fault;    // why it is not even a row
  bool starts_list = false;  // in JSON, after the end of another

  std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
  // The first column that is filled, or else the number of cells.
  std::size_t indent() const {
    return std::ranges::find_if_not(cells, &std::string_view::empty) - cells.begin();
  }
  bool is_empty() const { return indent() == cells.size(); }
};

class RowSink {
public:
  virtual ~RowSink() = default;
  virtual void row(const Row& row) = 0;
  void broken(std::int64_t line, std::string_view cause, std::string_view text) {
    row({.line = line, .text = text, .fault = cause});
  }
  virtual bool wants_more() const { return true; }
  // What the summary should say of how the cells were read.
  virtual void remark(std::string /*sentence*/) {}

  // Only JSON has these. A key names the next column, and comes before the first row that has it.
  virtual void key(std::string_view /*name*/) {}
  virtual void cut_off(std::int64_t /*line*/) {}
  virtual void called_newest_first() {}
  virtual void left_out(std::string_view /*path*/) {}
};

enum class Shape : std::uint8_t {
  delimited,  //
  spaced,     // cut at blanks or marks, which may also cut up a sentence
  sheet,
  objects,  // in JSON: their keys name the columns
  arrays,
  values,  // one column, named as the list is
};

enum class Extent : std::uint8_t { sample, whole };

// One way to cut a file, or a part of it, into rows: CSV by one separator, a list in JSON, a sheet of a
// workbook.
struct RowSource {
  Shape shape = Shape::delimited;
  std::string part;    // the sheet's name, or the list's path
  std::string prefix;  // in JSON, the path that leads to its columns
  // Gives the cause if it has to stop early. The sample may be read many times, and then the whole once.
  std::function<std::optional<std::string>(Extent, RowSink&)> read;

  bool needs_names = false;  // with no header to bear them out, its empty cells may be chance

  bool is_by_column = false;  // in JSON, all the lists of one object

  bool is_json() const { return has_keys() || shape == Shape::arrays; }
  bool has_keys() const { return shape == Shape::objects || shape == Shape::values; }
};

// As trim(), but quick for a cell that needs none.
inline std::string_view trimmed(std::string_view cell) {
  const auto is_ink = [](char c) { return c > ' ' && c <= '~'; };
  return cell.empty() || (is_ink(cell.front()) && is_ink(cell.back())) ? cell : trim(cell);
}

}  // namespace baccarat::history
