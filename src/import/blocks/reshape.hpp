#pragma once

#include "import/census/census.hpp"
#include "import/rows/kept_rows.hpp"

namespace baccarat::history {

// Gives a round to each row, for a file that is laid out as on paper: in numbered panels side by side, with a
// round to each column, or with ditto marks. `rows` are the whole file. The remarks go to `listener`.
void reshape(KeptRows& rows, Shape shape, Census& census, RowSink& listener);

}  // namespace baccarat::history
