#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "import/blocks/trial.hpp"
#include "import/layout/header.hpp"
#include "import/rounds/grid_reader.hpp"
#include "import/rounds/line_reader.hpp"

namespace baccarat::history {

enum class Reader : std::uint8_t { table, lines, grid, stack };

// How one block of a file is read.
struct Block {
  Reader reader = Reader::table;
  Layout layout;  // a reader with no columns has only its guesses and its doubt here
  Grid grid;
  LineStyle style;
  bool has_burn = false;

  // By the user, or by its own names. Any other block has to prove itself.
  bool is_named() const;
  std::unique_ptr<RoundReader> open(Findings& findings, bool keeps_other_columns = false) const;
};

struct TriedBlock {
  Block block;
  Trial trial;

  bool has_rounds() const;
  bool is_proved() const { return has_rounds() && !block.layout.doubt; }
  // In its cards or its payouts, and too often for chance.
  bool obeys_rules() const { return is_proved() && (trial.has_sound_cards() || trial.pay.is_close()); }
  // Of two readings of the same rows, where neither has the better proof.
  bool balances_better_than(const TriedBlock& other) const;
};

TriedBlock tried(Block block, std::span<const Row> body, Census& census);

// Tries each reader on the first rows of a block. `body` has neither its header nor any comment.
TriedBlock read_block(const Header& header, std::span<const Row> body, const RowSource& source,
                      const Choices& choices, Census& census);

}  // namespace baccarat::history
