#pragma once

#include <string_view>

#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

// A log line such as "[10:42] Banker" does not.
bool looks_like_json(std::string_view sample);

// Reads one JSON value, or one to a line. No round is reported if the layout that it returns has a doubt.
Layout read_json(TextSource& source, const Choices& choices, Findings& findings);

}  // namespace baccarat::history
