#pragma once

#include <span>
#include <string>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/rows/kept_rows.hpp"

namespace baccarat::history {

// Letters of another language beside B, P or T, where ours is missing: D for draw, E for empate, J for
// jugador.
Codes initials_in(std::span<const Row> rows);

// Two or three symbols that fill a file or a column of winners, and could be its codes for them.
struct Symbols {
  std::vector<std::string> by_frequency;  // the commonest first
  bool are_surely_winners = false;        // they fill the file, or stand under that name
  std::string key;                        // a line that names both sides

  // What --codes might say. Ties are too rare to be anything but the rarest of three.
  std::vector<std::string> ways_to_read() const;
};
std::vector<Symbols> symbols_in(const KeptRows& sample, Shape shape);

}  // namespace baccarat::history
