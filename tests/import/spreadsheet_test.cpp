// However a spreadsheet saves a file, it gives what the clean file gives.
#include "audit/auditor.hpp"
#include "import/limits.hpp"
#include "reading.hpp"
#include "text/utf8.hpp"

using namespace baccarat;
using namespace baccarat::history;

namespace {

const std::string header = "Hand,Player,Banker,Winner,Note\n";
const std::string first = "1,9♥ 2♠ 4♦,8♣ 7♦ 2♥,莊,ok\n";
const std::string rest = "2,10♠ 8♦,5♣ 2♥,閒,\n3,4♠ 3♣,J♥ 7♠,和,🂡\n";
const std::string clean = header + first + rest;
const std::string expected = "9H 2S 4D/8C 7D 2H b; TS 8D/5C 2H p; 4S 3C/JH 7S t";

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string changed;
  for (const char c : text) changed += c == from ? to : std::string_view(&c, 1);
  return changed;
}

std::string utf16(std::string_view text, bool little) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    for (const unsigned shift : {little ? 0U : 8U, little ? 8U : 0U})
      bytes += static_cast<char>(unit >> shift);
  };
  while (!text.empty()) {
    const char32_t code = take_code(text);
    if (code > 0xFFFF) add(0xD800 + ((code - 0x10000) >> 10U));
    add(code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
  }
  return bytes;
}

}  // namespace

TEST_CASE("encodings, line ends and separators") {
  const std::string windows = replaced(clean, '\n', "\r\n");
  for (const std::string& file :
       {clean, "\xEF\xBB\xBF" + windows, utf16("\uFEFF" + replaced(windows, ',', "\t"), true),
        utf16("\uFEFF" + clean, false), utf16(clean, true), replaced(clean, '\n', "\r"),
        replaced(clean, ',', ";"), "sep=;\n" + replaced(clean, ',', ";"), replaced(clean, ',', " , "),
        replaced(clean, '\n', ",,\n"), replaced(clean, ' ', "\xC2\xA0"), clean.substr(0, clean.size() - 1)}) {
    INFO(baccarat::printable(file));
    CHECK(Read(file).brief() == expected);
    CHECK(Read(file).reading.digest == Read(clean).reading.digest);
  }
}

TEST_CASE("a character or a line end may fall across two pieces of a file") {
  std::string text = header;
  while (text.size() < sample_bytes) text += first + rest;
  const std::string file = utf16("\uFEFF" + replaced(text, '\n', "\r\n"), true);
  Read in_pieces("B");
  std::string_view left = file;
  const auto three_bytes = [&left] {
    return std::exchange(left, left.substr(std::min<std::size_t>(3, left.size()))).substr(0, 3);
  };
  const Reading reading = check_file(three_bytes, {}, in_pieces);
  CHECK(reading.digest == Read(text).reading.digest);
  CHECK(in_pieces.rounds.back().line == reading.rounds + 1);
}

TEST_CASE("titles, repeated headers, empty rows and rows of sums") {
  const Read read("Baccarat log: Player vs Banker,,,,\nSaved,1 May,,,\n,,,,\n" + header + first + "\n,,,,\n" +
                  header + rest + "Total,,,3,\n");
  CHECK(read.brief() == expected);
  CHECK(read.rounds[1].line == 9);
  CHECK(contains(read.all_notes(),
                 "2 lines hold no round, and were passed over: 1, 2. Reason: above the header."));
  CHECK(contains(read.all_notes(), "Line 11 holds no round, and was passed over. Reason: sums"));
}

TEST_CASE("a second table below the first may have its columns in another order") {
  CHECK(Read(header + first + "Winner,Banker,Player\nP,5C 2H,TS 8D\nT,JH 7S,4S 3C\n").brief() == expected);
}

TEST_CASE("a quoted line break is part of its cell, and lines are still counted") {
  const Read read(header + "1,\"9♥\n2♠ 4♦\",8♣ 7♦ 2♥,莊,\"said \"\"ha\"\",\nthen left\"\n" + rest);
  CHECK(read.brief() == expected);
  CHECK(read.rounds[1].line == 5);
}

TEST_CASE("a quotation mark that is never closed swallows no row") {
  CHECK(Read(header + "1,9♥ 2♠ 4♦,8♣ 7♦ 2♥,莊,\"oops\n" + rest).brief() == expected);
  CHECK(Read(header + "1,9♥ 2♠ 4♦,8♣ 7♦ 2♥,莊,\"oops\n2,\"10♠ 8♦\",5♣ 2♥,閒,\n3,4♠ 3♣,J♥ 7♠,和,\n").brief() ==
        expected);
}
