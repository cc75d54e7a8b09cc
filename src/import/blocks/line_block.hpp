#pragma once

#include "import/blocks/block.hpp"

namespace baccarat::history {

// Finds how the lines of a block tell of their rounds and bets, where no columns do.
TriedBlock read_lines(const Header& header, std::span<const Row> body, const RowSource& source,
                      Census& census);

}  // namespace baccarat::history
