#pragma once

#include "import/reader.hpp"

namespace baccarat::history {

// Reads a record or a hand history and checks every round. The listener gets each round and then its
// problems.
Reading check_file(ByteSource bytes, const ReadOptions& options, FileListener& listener);

}  // namespace baccarat::history
