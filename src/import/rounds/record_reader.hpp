#pragma once

#include "import/reader.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

// Deals a record again. It needs no layout, and is in playing order already.
void read_record(TextSource& text, const ReadOptions& options, FileListener& listener, Reading& reading);

}  // namespace baccarat::history
