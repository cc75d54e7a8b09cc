#pragma once

#include "import/reader.hpp"
#include "timeline/timeline.hpp"

namespace baccarat::history {

// A file that cannot be read gives a timeline with a failure, and with its columns if naming them would help.
Timeline build_timeline(ByteSource bytes, const ReadOptions& options);

}  // namespace baccarat::history
