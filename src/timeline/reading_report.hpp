#pragma once

#include "import/reader.hpp"
#include "timeline/file_report.hpp"

namespace baccarat::history {

// The part of a report that says how the file was read, or asks how it should be.
FileReport reading_report(const Reading& reading);

}  // namespace baccarat::history
