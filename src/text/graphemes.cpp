#include "text/graphemes.hpp"

#ifdef __EMSCRIPTEN__

#include <emscripten/em_js.h>

// Text is laid out at every frame, and the segmenter is slow. Firefox before 125 has none.
// clang-format off
EM_JS(bool, segmenter_joins, (char32_t first, char32_t second), {
  const known = Module.graphemes ||= new Map();
  const key = first * 0x110000 + second;
  if (!known.has(key)) {
    if (known.size > 50000) known.clear();
    const pair = String.fromCodePoint(first, second);
    const segmenter = Module.segmenter ||= Intl.Segmenter && new Intl.Segmenter();
    known.set(key, segmenter ? segmenter.segment(pair).containing(0).segment == pair
                             : new RegExp("^.[\\p{M}\\p{EMod}\\p{Join_C}\\u0E33\\u0EB3]", "u").test(pair));
  }
  return known.get(key);
})
// clang-format on

bool baccarat::is_one_grapheme(char32_t first, char32_t second) { return segmenter_joins(first, second); }

#else

#include <utf8proc.h>

bool baccarat::is_one_grapheme(char32_t first, char32_t second) {
  return !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(first),
                                  static_cast<utf8proc_int32_t>(second));
}

#endif
