#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "import/layout/header.hpp"

namespace baccarat::history {

// The rows of a file from one on, as far as they have been looked at, and what the first of them is.
class RowsAhead {
public:
  RowsAhead(std::span<const Row> all, const RowSource& source, Census& census)
      : rows(all), source_(&source), census_(&census) {}

  bool empty() const { return rows.empty(); }
  const Row& first() const { return rows.front(); }
  RowsAhead after(std::size_t count) const { return {rows.subspan(count), *source_, *census_}; }
  // From the first row that may be a round, unless a header or too many titles come before it.
  RowsAhead from_data() const;

  Header header() const;
  bool is_rule() const;       // "-----"
  bool is_remark() const;     // a comment, or a key such as "B = Banker"
  bool names_person() const;  // "Player: Sam"
  bool calls_newest_first() const;
  bool is_called_road() const;  // by any of its titles

  // The number of a row in a numbered list of results, even if its own cannot be read, as in "7. void".
  std::optional<int> place_in_list(std::optional<int> above) const;
  // Of a row above the first block. Words right above it are none, since they may name its columns.
  bool is_title() const;

  // What a reading is made from: the rows below a header and up to the next, less what is no part of a table.
  std::vector<Row> body(const Header& header) const;

  std::span<const Row> rows;

private:
  bool is_surely_round() const;
  bool is_like_those_below() const;
  bool is_above_header() const;

  const RowSource* source_;
  Census* census_;
};

}  // namespace baccarat::history
