#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"

namespace baccarat::history {

// Sorts the rows of a table into rounds, shoe marks, headers and the rest.
class RowReader {
public:
  RowReader(Layout layout, Findings& findings) : layout_(std::move(layout)), findings_(findings) {}

  void read(const Row& row);

  // For a key of JSON that first appears below the sample.
  void add_column(std::string name, std::string_view first_cell);
  const Layout& layout() const { return layout_; }

private:
  bool read_run_of(const Row& row);
  void read_other(const Row& row, const LoggedRound& draft);
  bool take_as_header(const Row& row);
  void follow_shoe(const Row& row);

  Layout layout_;
  Findings& findings_;
  bool has_begun_ = false;
  std::string shoe_;
  std::uint64_t round_ = 0;
};

}  // namespace baccarat::history
