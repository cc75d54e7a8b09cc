#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Splitting, joining, comparing and parsing text.
namespace baccarat {

using Words = std::span<const std::string_view>;

// Blanks are spaces, tabs, line ends and the no-break space that word processors paste.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);

// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(Words words, std::string_view separator);

// Appends `part`, after `separator` unless `text` is empty. No space follows a Chinese full stop.
void append_part(std::string& text, std::string_view part, std::string_view separator = " ");

// ASCII only.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);
std::optional<int> index_of(std::string_view word, Words names);

// For display. Text with letters beyond Latin-1 that have a case stays as it is.
std::string in_capitals(std::string_view text);

// Digits only. Nothing if the number is outside the range.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);
std::optional<int> parse_int(std::string_view text, int lowest, int highest);

// 1234567 as "1,234,567". This and the next follow the language.
std::string with_thousands(std::uint64_t number);

// Rounded to `places` decimals, without printf, whose float code is large in wasm.
std::string decimal(double number, int places);

// Safe for a terminal: control characters and broken UTF-8 become \xNN.
std::string printable(std::string_view text);
// The same for a cell of a file, in which tabs and line ends stay.
std::string printable_lines(std::string_view text);

// Printable, shortened and in quotation marks, for citing a user's text in a message.
std::string cited(std::string_view text);

}  // namespace baccarat
