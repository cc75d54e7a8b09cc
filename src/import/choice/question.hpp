#pragma once

#include <optional>
#include <string>

#include "import/choice/document.hpp"
#include "import/reader.hpp"

namespace baccarat::history {

// Says why no reading is certain, in `reading`'s failure and question. Each answer has been tried, by
// surveying the file again as if the user had given it.
void ask(Document& document, const ReadOptions& options, const Survey& survey, Reading& reading);

// For a text that is no UTF-8, and whose words prove no other encoding. `start` is its first bytes.
void ask_encoding(const TextSource& text, std::string_view start, const ReadOptions& options,
                  Reading& reading);

// For a reading with hands, whose winners are in some code: the --codes that the hands bear out.
std::optional<std::string> codes_that_fit(Document& document, const ReadOptions& options, const Part& part);

}  // namespace baccarat::history
