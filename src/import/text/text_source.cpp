#include "import/text/text_source.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

using namespace std::string_view_literals;

// Chinese editions of Excel save CSV in these code pages. Only the characters that name a column, a suit or a
// winner matter, so there is no need for whole tables.
constexpr std::u32string_view gbk_characters =
    U"庄莊闲閒閑和家赢贏胜勝结結果点點数數牌靴局对對子第黑桃红紅心方块塊梅花新平下注号號手";
constexpr auto gbk_codes = std::to_array<std::uint16_t>(
    {0xD7AF, 0xC766, 0xCFD0, 0xE966, 0xE965, 0xBACD, 0xBCD2, 0xD3AE, 0xDA41, 0xCAA4, 0x84D9,
     0xBDE1, 0xBD59, 0xB9FB, 0xB5E3, 0xFC63, 0xCAFD, 0x94B5, 0xC5C6, 0xD1A5, 0xBED6, 0xB6D4,
     0x8CA6, 0xD7D3, 0xB5DA, 0xBADA, 0xCCD2, 0xBAEC, 0xBC74, 0xD0C4, 0xB7BD, 0xBFE9, 0x894B,
     0xC3B7, 0xBBA8, 0xD0C2, 0xC6BD, 0xCFC2, 0xD7A2, 0xBAC5, 0xCC96, 0xCAD6});
constexpr std::u32string_view big5_characters =
    U"庄莊閒閑和家贏胜勝結果點數牌靴局對子第黑桃紅心方塊梅花新平下注號手";
constexpr auto big5_codes = std::to_array<std::uint16_t>(
    {0xC9DC, 0xB2F8, 0xB6A2, 0xB67E, 0xA94D, 0xAE61, 0xC4B9, 0xD060, 0xB3D3, 0xB5B2, 0xAA47,
     0xC249, 0xBCC6, 0xB550, 0xB975, 0xA7BD, 0xB9EF, 0xA46C, 0xB2C4, 0xB6C2, 0xAEE7, 0xACF5,
     0xA4DF, 0xA4E8, 0xB6F4, 0xB1F6, 0xAAE1, 0xB773, 0xA5AD, 0xA455, 0xAA60, 0xB8B9, 0xA4E2});
static_assert(gbk_characters.size() == gbk_codes.size() && big5_characters.size() == big5_codes.size());

unsigned byte_at(std::string_view bytes, std::size_t at) { return static_cast<unsigned char>(bytes[at]); }

std::size_t count_codes(std::string_view bytes, std::span<const std::uint16_t> codes) {
  std::size_t count = 0;
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
    if (byte_at(bytes, at) <= 0x80) continue;
    count += std::ranges::count(codes, byte_at(bytes, at) << 8U | byte_at(bytes, at + 1));
    ++at;
  }
  return count;
}

std::size_t zeros_at_every_other(std::string_view bytes, std::size_t first) {
  std::size_t zeros = 0;
  for (std::size_t at = first; at < bytes.size(); at += 2) zeros += bytes[at] == 0 ? 1 : 0;
  return zeros;
}

std::optional<std::string> known_binary(std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) return tr("history.workbook");
  if (start.starts_with("\x1F\x8B")) return tr("history.compressed");
  if (start.starts_with("%PDF") || start.starts_with("\x89PNG") || start.starts_with("\xFF\xD8\xFF")) {
    return tr("history.picture");
  }
  return std::nullopt;
}

}  // namespace

ByteSource bytes_of(std::string_view whole) {
  return [whole]() mutable {
    const std::string_view piece = whole.substr(0, sample_bytes);
    whole.remove_prefix(piece.size());
    return piece;
  };
}

TextSource::TextSource(ByteSource bytes) : bytes_(std::move(bytes)) {
  pull(sample_bytes);
  if (auto cause = known_binary(raw_)) fail(std::move(*cause));
  detect_encoding();
  decode();
}

void TextSource::widen_sample() {
  std::string wide(next());
  while (wide.size() < wide_sample_bytes && !ended_) wide += next();
  text_ = std::move(wide);
  sample_given_ = false;
}

std::string_view TextSource::next() {
  if (!std::exchange(sample_given_, true) && !text_.empty()) return text_;
  text_.clear();
  while (text_.empty() && !ended_) {
    pull(raw_.size() + 1);
    decode();
  }
  return text_;
}

void TextSource::fail(std::string cause) {
  if (!failure_) failure_ = std::move(cause);
  ended_ = true;
  raw_.clear();
}

void TextSource::pull(std::size_t at_least) {
  while (raw_.size() < at_least && !ended_) {
    const std::string_view piece = bytes_();
    raw_ += piece;
    ended_ = piece.empty();
    bytes_read_ += piece.size();
    if (bytes_read_ > max_file_bytes) fail(tr("history.too-large", with_thousands(max_file_bytes)));
  }
}

void TextSource::detect_encoding() {
  static constexpr std::array<std::pair<std::string_view, Encoding>, 5> marks{{
      {"\xEF\xBB\xBF", Encoding::utf8},
      {"\xFF\xFE\0\0"sv, Encoding::utf32_little},
      {"\0\0\xFE\xFF"sv, Encoding::utf32_big},
      {"\xFF\xFE", Encoding::utf16_little},
      {"\xFE\xFF", Encoding::utf16_big},
  }};
  for (const auto& [mark, encoding] : marks) {
    if (!raw_.starts_with(mark)) continue;
    raw_.erase(0, mark.size());
    encoding_ = encoding;
    return;
  }
  const std::size_t even = zeros_at_every_other(raw_, 0);
  const std::size_t odd = zeros_at_every_other(raw_, 1);
  if (std::max(even, odd) * 5 > raw_.size() && std::min(even, odd) * 50 <= raw_.size()) {
    encoding_ = odd > even ? Encoding::utf16_little : Encoding::utf16_big;
  } else if (!is_utf8(raw_)) {
    const std::size_t gbk = count_codes(raw_, gbk_codes);
    const std::size_t big5 = count_codes(raw_, big5_codes);
    if (std::max(gbk, big5) > 1) encoding_ = gbk >= big5 ? Encoding::gbk : Encoding::big5;
  }
}

void TextSource::decode() {
  if (encoding_ == Encoding::utf8) {
    text_.swap(raw_);
    raw_.clear();
  } else {
    raw_.erase(0, encoding_ >= Encoding::gbk ? decode_chinese() : decode_wide());
  }
  tidy_line_ends();
}

std::size_t TextSource::decode_wide() {
  const std::size_t width = encoding_ >= Encoding::utf32_little ? 4 : 2;
  const bool little = encoding_ == Encoding::utf16_little || encoding_ == Encoding::utf32_little;
  const auto unit = [&](std::size_t at) {
    char32_t code = 0;
    for (std::size_t i = 0; i < width; ++i)
      code = code << 8U | byte_at(raw_, at + (little ? width - 1 - i : i));
    return code;
  };
  std::size_t at = 0;
  for (; at + width <= raw_.size(); at += width) {
    char32_t code = unit(at);
    if (width == 2 && code >> 10U == 0xD800 >> 10U) {
      if (at + 4 > raw_.size()) break;
      if (const char32_t low = unit(at + 2); low >> 10U == 0xDC00 >> 10U) {
        code = 0x10000 + ((code & 0x3FFU) << 10U | (low & 0x3FFU));
        at += 2;
      }
    }
    append_utf8(text_, code);
  }
  return at;
}

std::size_t TextSource::decode_chinese() {
  const bool gbk = encoding_ == Encoding::gbk;
  const auto codes = gbk ? std::span<const std::uint16_t>(gbk_codes) : big5_codes;
  std::size_t at = 0;
  for (; at < raw_.size(); ++at) {
    char32_t code = byte_at(raw_, at);
    if (code > 0x80) {
      if (at + 1 == raw_.size()) break;
      const bool has_second = byte_at(raw_, at + 1) >= 0x40;
      const auto found = std::ranges::find(codes, has_second ? code << 8U | byte_at(raw_, ++at) : 0);
      code = found == codes.end() ? unknown_character
                                  : (gbk ? gbk_characters : big5_characters)[found - codes.begin()];
    }
    append_utf8(text_, code);
  }
  return at;
}

void TextSource::tidy_line_ends() {
  std::size_t kept = 0;
  for (const char c : text_) {
    if (std::exchange(after_carriage_return_, c == '\r') && c == '\n') continue;
    if (c == 0) {
      fail(tr("record.binary", line_));
      break;
    }
    text_[kept++] = c == '\r' ? '\n' : c;
    line_ += c == '\r' || c == '\n' ? 1 : 0;
  }
  text_.resize(kept);
}

}  // namespace baccarat::history
