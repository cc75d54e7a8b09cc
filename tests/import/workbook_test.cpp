// LibreOffice 7.4 saved the workbooks in samples. The others are made here, to have what it does not write.

#include <doctest/doctest.h>

#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "import/limits.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

std::string sample(const std::string& name) {
  std::ifstream file(NATURAL_NINE_SOURCE_DIR "/tests/import/samples/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string little_endian(std::uint64_t number, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> (8 * i));
  return text;
}

std::uint32_t crc_of(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

// A zip archive with nothing compressed.
std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
  std::string entries;
  std::string index;
  for (const auto& [path, bytes] : files) {
    const std::string facts = little_endian(10, 2) + std::string(8, 0) + little_endian(crc_of(bytes), 4) +
                              little_endian(bytes.size(), 4) + little_endian(bytes.size(), 4) +
                              little_endian(path.size(), 4);
    index += "PK\1\2" + little_endian(10, 2) + facts + std::string(10, 0) + little_endian(entries.size(), 4) +
             path;
    entries += "PK\3\4" + facts + path + bytes;
  }
  return entries + index + "PK\5\6" + std::string(4, 0) + little_endian(files.size(), 2) +
         little_endian(files.size(), 2) + little_endian(index.size(), 4) + little_endian(entries.size(), 4) +
         std::string(2, 0);
}

std::string workbook_of(const std::string& sheet) {
  return zipped({{"xl/workbook.xml", R"(<workbook><sheet name="S" r:id="a"/></workbook>)"},
                 {"xl/_rels/workbook.xml.rels", R"(<R><Relationship Id="a" Target="/s.xml"/></R>)"},
                 {"s.xml", sheet}});
}

TEST_CASE("a workbook gives what its sheet shows") {
  const Read read(sample("one-night.xlsx"), Told{});
  CHECK(read.brief() == "9H 2S 4D/8C 7D 2H b; TS 8D/5C 2H p; 4S 3C/JH 7S t; QH 7D/9C KD b !4:8");
  CHECK(read.problems.at(0).fault == Fault::payout);
  CHECK(read.reading.format == Format::workbook);
  CHECK(read.reading.sheet == "Rounds");
  CHECK(read.reading.sheets == std::vector<std::string>{"About", "Rounds"});
  CHECK(contains(read.all_notes(), "not read: \"About\""));
  CHECK(read.rounds[0].others.at(0).text == "2026-03-14 21:05:00");
  CHECK(read.rounds[0].others.at(1).text == "Ann & Bo <3");
  CHECK(read.reading.ledger.checkable_totals == 4);
  CHECK(read.reading.ledger.checkable_pairs == 4);
}

TEST_CASE("of several sheets with rounds, the user says which") {
  const std::string file = sample("two-nights.xlsx");
  const Read asked(file);
  REQUIRE(asked.reading.question);
  REQUIRE(asked.reading.question->answers.size() == 2);
  CHECK(as_flags(asked.reading.question->answers[1].told) == "--sheet 'Night 2'");
  CHECK(Read(file, Told{.sheet = "Night 1"}).brief() == "b; p; t");
  for (const char* sheet : {"night 2", "2"})
    CHECK(Read(file, Told{.sheet = sheet}).brief() == "p; p; b; b; t");
  CHECK(contains(Read(file, Told{.sheet = "Night 3"}).brief(), "The sheets are \"Night 1\", \"Night 2\"."));
}

TEST_CASE("strings in line, prefixes, phonetic guides and cells with no place") {
  CHECK(Read(workbook_of(
                 R"(<x:w><x:row><x:c t="inlineStr"><x:is><x:r><x:t>Ban</x:t></x:r><x:r><x:t>ker</x:t></x:r>)"
                 R"(<x:rPh><x:t>no</x:t></x:rPh></x:is></x:c></x:row>)"
                 R"(<x:row><x:c t="str"><x:f>A1</x:f><x:v>Tie</x:v></x:c></x:row></x:w>)"))
            .brief() == "b; t");
}

TEST_CASE("a workbook that is damaged or past a limit is refused") {
  const auto cause = [](const std::string& file) { return Read(file).reading.failure.value_or(""); };
  const std::string whole = sample("one-night.xlsx");
  CHECK(contains(cause(whole.substr(0, whole.size() / 2)), "damaged or cut off"));
  CHECK(contains(cause(workbook_of("<w><row>")), "damaged"));
  CHECK(contains(cause(workbook_of(R"(<!DOCTYPE w [<!ENTITY b "B">]><w><row><c><v>&b;</v></c></row></w>)")),
                 "damaged"));
  CHECK(contains(cause(zipped({{"hands.csv", "B\nP\n"}})), "a zip archive, and not an .xlsx"));

  std::string swollen = whole;
  constexpr std::size_t size_before_name = 22;  // in the archive's index
  swollen.replace(swollen.rfind("xl/sharedStrings.xml") - size_before_name, 4,
                  little_endian(max_unpacked_bytes + 1, 4));
  CHECK(contains(cause(swollen), "unpacks to more than the limit"));
}

}  // namespace
}  // namespace baccarat::history
