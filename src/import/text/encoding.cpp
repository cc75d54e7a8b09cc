#include "import/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/words.hpp"
#include "import/text/decoder.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

using namespace std::string_view_literals;

constexpr auto marks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\xEF\xBB\xBF", utf8_name},
    {"\xFF\xFE\0\0"sv, "utf-32le"},
    {"\0\0\xFE\xFF"sv, "utf-32be"},
    {"\xFF\xFE", "utf-16le"},
    {"\xFE\xFF", "utf-16be"},
});

std::ptrdiff_t chinese_words_in(std::string_view bytes, const std::string& encoding) {
  const auto decoder = Decoder::open(encoding);
  const std::string text = decoder ? fold(decoder->decode(bytes)) : "";
  const auto known = std::ranges::count_if(words_of(text), [](const Word& word) {
    return word.meaning != Meaning::unknown && length_of_character(word.text) > 2;
  });
  return known;
}

// Release 1 read these with no mark, so they stay. Any other encoding must be named.
std::string_view unmarked(std::string_view start) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros[at % 2] += start[at] == 0 ? 1 : 0;
  // In UTF-16 most characters of a history have a zero byte, and always on the same side.
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 5 > start.size() && fewer * 50 <= start.size())
    return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
  if (is_utf8(start)) return utf8_name;
  const auto gbk = chinese_words_in(start, "gbk");
  const auto big5 = chinese_words_in(start, "big5");
  // One word may come about by chance.
  if (std::max(gbk, big5) > 1) return gbk >= big5 ? "gbk" : "big5";
  return "windows-1252";
}

}  // namespace

Encoding encoding_of(std::string_view start, std::string_view told) {
  for (const auto& [mark, name] : marks) {
    if (start.starts_with(mark)) return {std::string(name), mark.size()};
  }
  return {lower_case(told.empty() ? unmarked(start) : told)};
}

}  // namespace baccarat::history
