#pragma once

#include "import/rounds/findings.hpp"
#include "import/rows/kept_rows.hpp"

namespace baccarat::history {

// Takes a summary off the first rows of a sheet, where it stands right of an empty column. Its tally goes to
// the balance.
void take_side_box(KeptRows& rows, Findings& findings);

}  // namespace baccarat::history
