#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// What a cell could be. It may be several of these.
enum class Kind : std::uint8_t {
  filled,
  hand,
  card,
  digit,
  total,
  whole_number,
  winner,
  run,
  flag,
  fate,
  won_or_lost,
  dealt,
  amount,
  fraction,
  bet,
  bet_list,
  count
};

using Kinds = unsigned;
Kinds kinds_of(std::string_view cell, const Codes& codes = {});
constexpr bool is_kind(Kinds kinds, Kind kind) { return (kinds >> static_cast<unsigned>(kind) & 1U) != 0; }

// How many of a column's cells are of each kind.
class Profile {
public:
  void add(Kinds kinds);
  int count(Kind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
  bool empty() const { return count(Kind::filled) == 0; }

  // At least half of the cells that are filled, and so true of an empty column.
  bool allows(Kind kind) const { return 2 * count(kind) >= count(Kind::filled); }
  bool mostly(Kind kind) const { return !empty() && allows(kind); }

private:
  std::array<int, static_cast<std::size_t>(Kind::count)> counts_{};
};

// The first rows of a file, with each cell looked at once.
class Sample {
public:
  Sample(std::span<const Row> rows, const Codes& codes);

  std::span<const Row> rows() const { return rows_; }
  std::size_t width() const { return width_; }
  Kinds kinds(std::size_t row, std::size_t column) const {
    return column < kinds_[row].size() ? kinds_[row][column] : 0;
  }

  // Of the rows from `first` on, less those that repeat the row before `first`.
  std::vector<Profile> profiles(std::size_t first) const;

private:
  std::span<const Row> rows_;
  std::vector<std::vector<Kinds>> kinds_;
  std::size_t width_ = 0;
};

}  // namespace baccarat::history
