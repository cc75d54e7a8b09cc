#include "text/clusters.hpp"

#include "text/font.hpp"
#include "text/graphemes.hpp"
#include "text/utf8.hpp"

namespace baccarat {
namespace {

// Each pair of `ranges` is a first and a last.
bool is_within(char32_t code, std::u32string_view ranges) {
  for (std::size_t i = 0; i < ranges.size() && code >= ranges[i]; i += 2) {
    if (code <= ranges[i + 1]) return true;
  }
  return false;
}

// A joiner of emoji, or a virama, which stacks two consonants. The scripts of India all have it at the same
// place in their blocks. Unicode took that up only in 15.1, and for only some of them.
bool joins_next(char32_t code) {
  return (code >= 0x900 && code < 0xD80 && code % 0x80 == 0x4D) || code == 0x1039 || code == 0x17D2 ||
         code == 0x200D;
}

// Most text is of these, and to ask a browser about a character is slow.
bool always_starts_cluster(char32_t code) { return (code >= U'一' && code <= U'鿿') || font_has(code); }

bool is_half_of_flag(char32_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; }

}  // namespace

std::string_view take_cluster(std::string_view& text) {
  constexpr std::size_t most_bytes = 64;  // a heap of accents must not make one cluster without end
  constexpr unsigned char first_byte_of_marks = 0xCC;
  const std::string_view whole = text;
  const auto taken = [&] { return whole.size() - text.size(); };
  char32_t last = take_code(text);
  while (last > ' ' && !text.empty() && static_cast<unsigned char>(text.front()) >= first_byte_of_marks &&
         length_of_character(text) > 0 && taken() < most_bytes) {
    const char32_t next = first_code(text);
    const bool are_flags = is_half_of_flag(last) && is_half_of_flag(next);
    const bool joins = joins_next(last) || (!always_starts_cluster(next) && is_one_grapheme(last, next));
    if (are_flags ? taken() > 4 : !joins) break;
    last = take_code(text);
  }
  return whole.substr(0, taken());
}

std::string_view whole_clusters(std::string_view text, std::size_t most) {
  const std::size_t room = first_characters(text, most).size();
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t longer = length + take_cluster(rest).size();
    if (longer > room) break;
    length = longer;
  }
  return text.substr(0, length);
}

char32_t first_code(std::string_view text) { return take_code(text); }

bool is_ideographic(char32_t code) {
  return is_within(code, U"\u2E80\u312F\u3190\u9FFF\uF900\uFAFF\uFE30\uFE6F\uFF00\uFF65\U00020000\U0003FFFD");
}

bool is_hangul(char32_t code) { return is_within(code, U"\u1100\u11FF\u3130\u318F\uAC00\uD7FF"); }

bool needs_dictionary(char32_t code) { return is_within(code, U"\u0E00\u0EFF\u1000\u109F\u1780\u17FF"); }

}  // namespace baccarat
