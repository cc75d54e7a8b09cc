#pragma once

namespace baccarat {

// Whether Unicode keeps two characters in one grapheme, as utf8proc has it, or in a browser Intl.Segmenter.
bool is_one_grapheme(char32_t first, char32_t second);

}  // namespace baccarat
