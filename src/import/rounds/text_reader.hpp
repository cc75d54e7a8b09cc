#pragma once

#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

// Reads CSV, TSV and plain text in whichever way makes the most of the file's start. The layout of prose has
// no columns. No round is reported if the layout has a doubt.
Layout read_text(TextSource& source, const Choices& choices, Findings& findings);

}  // namespace baccarat::history
