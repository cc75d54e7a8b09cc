#include "art/line_breaks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "text/clusters.hpp"

namespace baccarat::art {
namespace {

constexpr char32_t zero_width_space = 0x200B;
constexpr std::u16string_view never_first =
    u"!%),.:;?]}’”»›…—·、。〉》」』】〕〗〞！％），．：；？］｝～・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
    u"ๆฯะาๅ♠♥♦♣\u00A0\u2060";
constexpr std::u16string_view never_last = u" ([{‘“«‹¿¡$€£¥฿+−〈《「『【〔〖〝（［｛￥เแโใไ\u00A0\u2060";

// The game's own Thai words, which a dictionary takes for two or three.
constexpr auto compounds = std::to_array<std::string_view>(
    {"บาคาร่า", "คาสิโน",  "ดีลเลอร์", "เจ้ามือ", "ผู้เล่น",  "เดิมพัน", "ค่าคอม",  "เค้าไพ่", "ไพ่คู่",    "ได้เปรียบ",
     "คืนทุน",   "บทเรียน", "ขีดจำกัด", "คำตอบ", "รูปแบบ", "ถัดไป",  "ตัวเลือก", "คำสั่ง",  "เสียหาย", "ที่นั่ง"});

bool is_among(char32_t code, std::u16string_view set) {
  return code <= 0xFFFF && set.find(static_cast<char16_t>(code)) != std::u16string_view::npos;
}

// These are written before the consonant that starts their syllable.
bool is_leading_vowel(char32_t code) { return code >= U'เ' && code <= U'ไ'; }

}  // namespace

bool is_within_compound(std::string_view text, std::size_t offset) {
  return std::ranges::any_of(compounds, [&](std::string_view word) {
    const std::size_t from = offset - std::min(offset, word.size() - 1);
    return text.substr(from, offset - from + word.size() - 1).find(word) != std::string_view::npos;
  });
}

bool is_unit_of(char32_t before, std::string_view after_space) {
  if (before < '0' || before > '9' || after_space.empty()) return false;
  const char32_t first = first_code(take_cluster(after_space));
  return is_ideographic(first) || needs_dictionary(first);
}

bool may_break_before(std::string_view cluster, char32_t before, WordStart word_start) {
  if (before == zero_width_space) return true;
  // This mark silences the last letter of a borrowed word, which a dictionary may not know.
  if (cluster.ends_with("\u0E4C")) return false;
  const char32_t after = first_code(cluster);
  bool is_open = is_ideographic(before) || is_ideographic(after);
  // Korean may have a Chinese character within a word.
  if (is_hangul(before) || is_hangul(after)) is_open = false;
  if (needs_dictionary(before) && needs_dictionary(after))
    is_open = word_start == WordStart::unknown ? is_leading_vowel(after) : word_start == WordStart::yes;
  return is_open && !is_among(after, never_first) && !is_among(before, never_last);
}

}  // namespace baccarat::art
