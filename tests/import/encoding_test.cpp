// From bytes to text: what names an encoding, what proves one, and what becomes of damage.

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "import/limits.hpp"
#include "import/text/text_source.hpp"
#include "reading.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

using namespace std::string_literals;

struct Decoded {
  explicit Decoded(std::string_view bytes, std::string_view told = "") : source(bytes_of(bytes), told) {
    for (auto piece = source.next(); !piece.empty(); piece = source.next()) text += piece;
    for (const std::string& remark : source.remarks()) append_part(said, remark);
    append_part(said, source.failure().value_or(""));
  }

  TextSource source;
  std::string text;
  std::string said;
};

std::string in_utf16(std::u16string_view text) {
  std::string bytes;
  for (const char16_t unit : text) bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  return bytes;
}

std::string ascii_lines(std::size_t bytes) {
  std::string text;
  while (text.size() < bytes) text += "Banker,ok\n";
  return text;
}

TEST_CASE("encoding: a mark names it, or else the user does, and nothing is said") {
  for (const auto& [bytes, told, text] :
       std::vector<std::array<std::string, 3>>{{"\xB9\xF0\xC4\xBF", "EUC-KR", "뱅커"},
                                               {"\xE0\xCA\xC1\xCD", "windows-874", "เสมอ"},
                                               {"\xEF\xBB\xBFé", "gbk", "é"},
                                               {"\xFE\xFF\0B\x83\x8A"s, "", "B莊"},
                                               {"\xFF\xFE\0\0B\0\0\0\x8A\x83\0\0"s, "", "B莊"},
                                               {"\0\0\xFE\xFF\0\0\0B"s, "", "B"},
                                               {"é莊", "", "é莊"}}) {
    const Decoded decoded(bytes, told);
    CHECK(decoded.text == text);
    CHECK(decoded.said == "");
  }
  CHECK(contains(Decoded("B", "klingon").said, "no encoding called \"klingon\""));
}

TEST_CASE("encoding: the game's words prove one, and that is said") {
  for (const auto& [bytes, name, text] : std::vector<std::array<std::string, 3>>{
           {"\xD7\xAF,\xCF\xD0,\xCD\xED\xC9\xCF", "gbk", "庄,闲,晚上"},
           {"\xB2\xF8,\xB6\xA2,\xB1\xDF\xA4\x57", "big5", "莊,閒,晚上"},
           {"\xC9galit\xE9, 5 \x80\n", "windows-1252", "Égalité, 5 €\n"},
           {"\xB9\xF0\xC4\xBF\n\xC5\xB8\xC0\xCC\n", "euc-kr", "뱅커\n타이\n"},
           {"Player,Banker\n9\xA2\xBC 2\xA2\xC0,8\xA2\xBE K\xA2\xC0\n", "euc-kr",
            "Player,Banker\n9♠ 2♣,8♥ K♣\n"},
           {"\xE0\xCA\xC1\xCD\n", "windows-874", "เสมอ\n"},
           {"\x83o\x83\x93\x83J\x81[\n", "shift_jis", "バンカー\n"},
           {"\xCD\xE8\xF7\xFC\xFF\n", "windows-1251", "Ничья\n"},
           {"B\0P\0"s, "utf-16le", "BP"},
           {"\0B\0P"s, "utf-16be", "BP"},
           {in_utf16(u"1,0,2\n"), "utf-16le", "1,0,2\n"},
           {in_utf16(u"莊\n閒\n"), "utf-16le", "莊\n閒\n"}}) {
    const Decoded decoded(bytes);
    CHECK(decoded.text == text);
    CHECK(contains(decoded.said, "read as " + name + ", in which"));
  }
}

TEST_CASE("encoding: one that no round depends on is taken, and said") {
  // In GBK, "éf" is Player and "Çf" Banker.
  const Decoded decoded(
      "Player,d\xE9"
      "faite\nBanker,a\xC7"
      "fa \xA3"
      "5\nTie,\xE9t\xE9");
  CHECK(decoded.text == "Player,défaite\nBanker,aÇfa £5\nTie,été");
  CHECK(contains(decoded.said, "not UTF-8, and was read as windows-1252"));
  CHECK(Decoded("Tie,\xD5\xC5\xCE\xB0\n").text == "Tie,张伟\n");
  CHECK(Decoded("Tie,\xCA\xC1\xAA\xD2\xC2\n").text == "Tie,สมชาย\n");
}

TEST_CASE("encoding: one word of one character proves nothing, so it must be named") {
  const std::string file = "Winner\n\xB2\xF8\n\xB2\xF8\n";
  const Decoded asked(file);
  CHECK(asked.text == "");
  CHECK(contains(asked.said, "Line 2 is not UTF-8"));
  REQUIRE(asked.source.possible_encodings().size() > 1);
  CHECK(Decoded(file, asked.source.possible_encodings()[0]).text == "Winner\n莊\n莊\n");

  const Decoded late(ascii_lines(200'000) + "\xB2\xF8\n");
  CHECK(contains(late.said, "Line 20001 is not UTF-8"));
  CHECK(late.source.possible_encodings().at(0) == "big5");
}

TEST_CASE("encoding: zero bytes that are no UTF-16 are binary") {
  for (const std::string& file : {"Banker\nPlayer\n\0\0\0\0Tie\n"s, ascii_lines(200'000) + "B\0P\0"s}) {
    const Decoded decoded(file);
    CHECK(contains(decoded.said, "binary"));
    CHECK(decoded.source.possible_encodings().empty());
  }
}

TEST_CASE("encoding: a bad unit of UTF-16 costs one character") {
  for (const char16_t bad : {u'\xD83D', u'\xDE00'}) {
    const Decoded decoded(in_utf16(u"\uFEFFB\nP"s + bad + u"\nT" + bad + bad + u"莊\n"));
    CHECK(decoded.text == "B\nP\uFFFD\nT\uFFFD\uFFFD莊\n");
    CHECK(decoded.said == "3 characters are damaged, or are not utf-16le. The first is in line 2.");
  }
  CHECK(Decoded(in_utf16(u"\uFEFFB\n") + "P").text == "B\n\uFFFD");
  CHECK(Decoded("a\xFF\xFFz", "gbk").text == "a\uFFFD\uFFFDz");
}

TEST_CASE("encoding: a bad byte leaves the rest of a file in UTF-8") {
  for (const std::string start :
       {"ผู้ชนะ\nเจ้ามือ\nผู้เล่น", "Winner,Note\nB,สวัสดี\nP,", "Winner,Note\nB,José\nP,"}) {
    const Decoded decoded(start + "\xE9\nเสมอ\n");
    CHECK(decoded.text == start + "\uFFFD\nเสมอ\n");
    CHECK(decoded.said == "1 character is damaged, or is not utf-8. It is in line 3.");
  }
}

TEST_CASE("encoding: the first accent may come anywhere in a long file") {
  for (const std::size_t place :
       {sample_bytes - 1, sample_bytes, std::size_t{141'000}, 2 * sample_bytes - 1}) {
    const std::string start = ascii_lines(place).substr(0, place);
    for (const std::string& rest : {""s, "\n" + ascii_lines(300'000)}) {
      INFO(place, " ", rest.size());
      const Decoded decoded(start + "\xE9" + rest);
      CHECK((decoded.text == start + "é" + rest));
      CHECK(decoded.source.encoding() == "windows-1252");
      CHECK((Decoded(start + "é" + rest).text == decoded.text));
    }
  }
}

TEST_CASE("encoding: a character of UTF-8 may fall across two pieces, whole or not") {
  const std::string start = ("é" + ascii_lines(sample_bytes)).substr(0, sample_bytes - 1);
  CHECK(Decoded(start + "莊\n").text.ends_with("莊\n"));
  CHECK(Decoded(start + "\xE8Tie\n").text.ends_with("\uFFFDTie\n"));
}

TEST_CASE("encoding: what is not UTF-8 is the same to every function") {
  for (const std::string bytes :
       {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x99 ", "\xE9\n", "\x96."}) {
    std::string_view rest = bytes;
    CHECK(take_code(rest) == unknown_character);
    CHECK_FALSE(is_utf8(bytes));
    CHECK(rest.size() == bytes.size() - 1);
    CHECK(printable(bytes).starts_with("\\x"));
  }
}

TEST_CASE("encoding: UTF-16 that lacks a byte is refused from that line") {
  const Decoded damaged(in_utf16(u"\uFEFFBanker\nPlayer,note\nTie\nBanker\n").erase(34, 1));
  CHECK(contains(damaged.said, "stops being UTF-16 in line 2"));
}

}  // namespace
}  // namespace baccarat::history
