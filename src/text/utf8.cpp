#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <locale>

namespace baccarat {
namespace {

// The standard library's, since the engine promises to need no other.
struct Utf8Codec final : std::codecvt<char32_t, char8_t, std::mbstate_t> {};

const Utf8Codec& codec() {
  static const Utf8Codec only;
  return only;
}

// GCC before 13.2 lets these through.
bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

struct Character {
  char32_t code = unknown_character;
  std::size_t length = 0;
  bool is_cut_short = false;
};

Character first_of(std::string_view text) {
  const auto* const start = reinterpret_cast<const char8_t*>(text.data());
  if (*start < 0x80) return {static_cast<char32_t>(*start), 1};
  std::mbstate_t state{};
  const char8_t* read = start;
  char32_t code = 0;
  char32_t* written = &code;
  const auto result = codec().in(state, start, start + text.size(), read, &code, &code + 1, written);
  if (written == &code) return {.is_cut_short = result == std::codecvt_base::partial};
  return is_surrogate(code) ? Character{} : Character{code, static_cast<std::size_t>(read - start)};
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (code > 0x10FFFF || is_surrogate(code)) code = unknown_character;
  std::mbstate_t state{};
  const char32_t* read = &code;
  std::array<char8_t, 4> bytes{};
  char8_t* written = bytes.data();
  codec().out(state, &code, &code + 1, read, bytes.data(), bytes.data() + bytes.size(), written);
  text.append(reinterpret_cast<const char*>(bytes.data()), written - bytes.data());
}

std::size_t length_of_character(std::string_view text) { return first_of(text).length; }

char32_t take_code(std::string_view& text) {
  const Character first = first_of(text);
  text.remove_prefix(std::max<std::size_t>(first.length, 1));
  return first.code;
}

char32_t take_character(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  const bool is_latin = byte >= 0xA0 && length_of_character(text) == 0;
  const char32_t code = take_code(text);
  return is_latin ? byte : code;
}

std::string_view first_characters(std::string_view text, std::size_t most) {
  std::string_view rest = text;
  for (; most > 0 && !rest.empty(); --most) take_code(rest);
  return text.substr(0, text.size() - rest.size());
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character first = first_of(text);
    if (first.length == 0) return first.is_cut_short && !is_ascii(text.substr(text.size() - 1));
    text.remove_prefix(first.length);
  }
  return true;
}

bool is_ascii(std::string_view text) {
  // With no early return, the compiler takes many bytes at a time.
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

}  // namespace baccarat
