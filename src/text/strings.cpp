#include "text/strings.hpp"

#include <algorithm>
#include <charconv>

#include "text/numbers.hpp"
#include "text/utf8.hpp"

namespace baccarat {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

std::size_t leading_blank(std::string_view text) {
  if (text.empty()) return 0;
  if (is_blank(text.front())) return 1;
  return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

// These have their own space built in.
bool ends_with_wide_stop(std::string_view text) {
  return text.ends_with("。") || text.ends_with("！") || text.ends_with("？");
}

bool is_control(char32_t code) {
  const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

// The length in bytes of the first character, or 0 if it is malformed or a control.
std::size_t printable_length(std::string_view text) {
  const std::size_t length = length_of_character(text);
  return length == 0 || is_control(take_code(text)) ? 0 : length;
}

// Moves at most `characters` characters from `text` to the result.
std::string take_printable(std::string_view& text, std::size_t characters) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string result;
  for (; !text.empty() && characters > 0; --characters) {
    const std::size_t length = printable_length(text);
    const auto byte = static_cast<unsigned char>(text.front());
    if (length > 0) {
      result += text.substr(0, length);
    } else {
      result += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (const std::size_t blank = leading_blank(text)) text.remove_prefix(blank);
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  words.reserve(8);
  while (!text.empty()) {
    std::size_t length = leading_blank(text);
    if (length == 0) {
      while (length < text.size() && leading_blank(text.substr(length)) == 0) ++length;
      words.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string join(Words words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) {
    if (!text.empty() && !word.empty()) text += separator;
    text += word;
  }
  return text;
}

void append_part(std::string& text, std::string_view part, std::string_view separator) {
  if (!text.empty() && !part.empty() && !(separator == " " && ends_with_wide_stop(text))) text += separator;
  text += part;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string upper_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = upper(c);
  return result;
}

std::string in_capitals(std::string_view text) {
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t code = take_code(rest);
    const bool is_small = (code >= U'a' && code <= U'z') || (code >= U'à' && code <= U'þ' && code != U'÷');
    if (!is_small && code > U'þ' && code < U'\u0E00') return std::string(text);
    append_utf8(result, is_small ? code - (U'a' - U'A') : code);
  }
  return result;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

std::optional<int> index_of(std::string_view word, Words names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equals_ignoring_case(word, names[i])) return static_cast<int>(i);
  }
  return std::nullopt;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

std::optional<int> parse_int(std::string_view text, int lowest, int highest) {
  const auto number = parse_unsigned(text);
  if (!number || highest < 0 || *number > static_cast<std::uint64_t>(highest)) return std::nullopt;
  const auto value = static_cast<int>(*number);
  return value >= lowest ? std::optional(value) : std::nullopt;
}

std::string with_thousands(std::uint64_t number) { return NumberStyle::current().whole(number); }

std::string decimal(double number, int places) { return NumberStyle::current().decimal(number, places); }

std::string printable(std::string_view text) { return take_printable(text, text.size()); }

std::string printable_lines(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; (end = text.find_first_of("\t\n")) != text.npos; text.remove_prefix(end + 1))
    lines += printable(text.substr(0, end)) + text[end];
  return lines + printable(text);
}

std::string cited(std::string_view text) {
  constexpr std::size_t longest = 48;
  const std::string start = take_printable(text, longest);
  return "\"" + start + (text.empty() ? "\"" : "…\"");
}

}  // namespace baccarat
