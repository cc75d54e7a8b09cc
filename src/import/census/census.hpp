#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/rows/row_source.hpp"
#include "rules/rule_set.hpp"

// What each cell is by itself. The census knows no layout and no header.
namespace baccarat::history {

// A cell may be several of these.
enum class Kind : std::uint8_t {
  filled,
  hand,
  card,
  digit,
  total,
  whole_number,
  winner,
  run,
  score,  // "Player 5 - Banker 0"
  flag,
  fate,
  won_or_lost,
  dealt,
  amount,
  fraction,
  bet,
  bet_list,
  faces,  // cards that no number could be
  moment,
  figures,  // several numbers, and no word
  terms,
  name,  // of a column that tells of results or bets
  play,  // a result or a hand is in it, so it must end in a round or be proved not to be one
  count
};

class Kinds {
public:
  bool is(Kind kind) const { return (bits_ >> static_cast<unsigned>(kind) & 1U) != 0; }
  void set(Kind kind, bool is_so) { bits_ |= (is_so ? 1U : 0U) << static_cast<unsigned>(kind); }
  // Words, and nothing that a round is made of.
  bool is_prose() const;

private:
  unsigned bits_ = 0;
};

// Marks cells, and remembers the spellings that it has met, since most come again and again.
class Census {
public:
  explicit Census(Codes codes, OwnBets own = OwnBets::none) : codes_(std::move(codes)), own_bets_(own) {}

  const Codes& codes() const { return codes_; }
  OwnBets own_bets() const { return own_bets_; }

  void add_codes(const Codes& more);
  // Our own exports carry their bets in their terms.
  void take_terms(const Row& row);
  Kinds of(std::string_view cell);
  int count(const Row& row, Kind kind);
  // In a cell, or across its cells as a sentence is.
  bool holds_play(const Row& row);
  // Play, or numbers that could be totals, cards or ticks.
  bool is_data(const Row& row);

private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  Codes codes_;
  OwnBets own_bets_;
  std::unordered_map<std::string, Kinds, Hash, std::equal_to<>> known_;
  std::size_t bytes_ = 0;
};

bool is_comment(std::string_view line);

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

// The first rows of a block, below its header, with the census of each column.
struct Sample {
  Sample(std::span<const Row> body, std::size_t least_width, Census& census);

  std::span<const Row> rows;
  std::vector<Profile> profiles;
  OwnBets own_bets = OwnBets::none;
};

}  // namespace baccarat::history
