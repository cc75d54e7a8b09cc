#pragma once

namespace baccarat {

// Whether Unicode keeps two characters in one grapheme. utf8proc says, or in a browser Intl.Segmenter,
// through src/platform/web/browser_graphemes.cpp.
bool is_one_grapheme(char32_t first, char32_t second);

}  // namespace baccarat
