#include "text/font.hpp"

#include "text/utf8.hpp"

namespace baccarat {

bool font_covers(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end; ++next) {
    if (static_cast<unsigned char>(*next) < 0xC0) continue;
    std::string_view rest(next, end);
    if (length_of_character(rest) > 0 && !font_has(take_code(rest))) return false;
  }
  return true;
}

}  // namespace baccarat
