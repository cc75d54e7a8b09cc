#include <emscripten/em_js.h>

#include "text/graphemes.hpp"

// clang-format off
EM_JS(bool, browser_joins, (char32_t first, char32_t second), { return Module.isOneGrapheme(first, second); })
// clang-format on

namespace baccarat {

bool is_one_grapheme(char32_t first, char32_t second) { return browser_joins(first, second); }

}  // namespace baccarat
