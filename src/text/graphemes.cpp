#include "text/graphemes.hpp"

#ifndef __EMSCRIPTEN__

#include <utf8proc.h>

namespace baccarat {

bool is_one_grapheme(char32_t first, char32_t second) {
  return !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(first),
                                  static_cast<utf8proc_int32_t>(second));
}

}  // namespace baccarat

#endif
