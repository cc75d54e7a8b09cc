#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace baccarat {

inline constexpr char32_t unknown_character = 0xFFFD;
inline constexpr std::string_view byte_order_mark = "\uFEFF";

void append_utf8(std::string& text, char32_t code);

// The bytes in the first character, or 0 where no well-formed one starts. `text` must not be empty.
std::size_t length_of_character(std::string_view text);

// Removes the first character of `text`. A byte that starts none is unknown_character.
char32_t take_code(std::string_view& text);

// Only for programs written against release 1: as take_code(), but such a byte is taken as Latin-1.
char32_t take_character(std::string_view& text);

std::string_view first_characters(std::string_view text, std::size_t most);

// A character cut short by the end of the text is let through.
bool is_utf8(std::string_view text);

bool is_ascii(std::string_view text);

}  // namespace baccarat
