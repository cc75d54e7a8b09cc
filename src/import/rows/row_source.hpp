#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace baccarat::history {

// Its cells are trimmed, and last only as long as the call that hands it over.
struct Row {
  std::int64_t line = 0;
  std::vector<std::string_view> cells;

  std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

class RowSink {
public:
  virtual ~RowSink() = default;
  virtual void row(const Row& row) = 0;
  // A line or value that is not even a row.
  virtual void broken(std::int64_t line, std::string cause, std::string_view text) = 0;
  virtual bool wants_more() const { return true; }
  // What the summary should say of how the cells were read.
  virtual void remark(std::string /*sentence*/) {}

  // Only JSON has these. A key is told before the first row that has it.
  virtual void key(std::size_t /*column*/, std::string_view /*name*/, std::string_view /*first_cell*/) {}
  virtual void end_of_list() {}
  virtual void cut_off(std::int64_t /*line*/) {}
  virtual void left_out(std::string_view /*path*/) {}
};

enum class Shape : std::uint8_t {
  lines,      // each whole, in one cell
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
  Shape shape = Shape::lines;
  std::string part;    // the sheet's name, or the list's path
  std::string prefix;  // in JSON, the path that leads to its columns
  // Gives the cause if it has to stop early. The sample may be read many times, and then the whole once.
  std::function<std::optional<std::string>(Extent, RowSink&)> read;

  bool is_json() const { return shape >= Shape::objects; }
  bool has_keys() const { return shape == Shape::objects || shape == Shape::values; }
};

// As trim(), but quick for a cell that needs none.
inline std::string_view trimmed(std::string_view cell) {
  const auto is_ink = [](char c) { return c > ' ' && c <= '~'; };
  return cell.empty() || (is_ink(cell.front()) && is_ink(cell.back())) ? cell : trim(cell);
}

// The cells as one line again, through fold().
std::string folded_line(Words cells);

}  // namespace baccarat::history
