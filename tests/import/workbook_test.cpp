// LibreOffice 7.4 saved the workbooks in samples. The others are made here, to have what it does not write.

#include <doctest/doctest.h>

#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "import/limits.hpp"
#include "import/rows/workbook.hpp"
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

// "a|b;c|d", and then each remark.
std::string cells_in(const std::string& file) {
  struct Sink : RowSink {
    void row(const Row& row) override {
      text += row.fault;
      for (const std::string_view& cell : row.cells)
        text.append(&cell != row.cells.data() ? "|" : text.empty() ? "" : ";").append(cell);
    }
    void remark(std::string sentence) override { remarks += " !" + sentence; }
    std::string text;
    std::string remarks;
  } sink;
  const auto book = Workbook::open(file);
  if (!book) return book.error().message;
  const auto failure = book->sources("")->at(0).read(Extent::whole, sink);
  return failure.value_or(sink.text + sink.remarks);
}

// `more` goes in the workbook's index.
std::string cells_of(const std::string& rows, const std::string& styles = "", const std::string& more = "") {
  return cells_in(
      zipped({{"xl/workbook.xml", R"(<workbook><sheet name="S" r:id="a"/>)" + more + "</workbook>"},
              {"xl/_rels/workbook.xml.rels",
               R"(<R><L Id="a" Target="s.xml"/><L Type="x/styles" Target="y.xml"/></R>)"},
              {"xl/y.xml", "<y>" + styles + "</y>"},
              {"xl/s.xml", "<w>" + rows + "</w>"}}));
}

TEST_CASE("a workbook's parts are found through its relations") {
  const auto book = [](const std::string& target, const std::string& stored) {
    return zipped({{"_rels/.rels", R"(<R><L Type="x/officeDocument" Target="./data/main.xml"/></R>)"},
                   {"data/main.xml", R"(<workbook><sheet name="S" r:id="a"/></workbook>)"},
                   {"data/_rels/main.xml.rels", R"(<R><L Id="a" Target=")" + target + R"("/></R>)"},
                   {stored + "x", "<w/>"},
                   {stored, R"(<w><row><c t="str"><v>Tie</v></c></row></w>)"}});
  };
  CHECK(cells_in(book("./sheets/s.xml", "data/sheets/s.xml")) == "Tie");
  CHECK(cells_in(book("../other/s.xml", "other/s.xml")) == "Tie");
  CHECK(cells_in(book("sheets\\s.xml", "data/sheets/s.xml")) == "Tie");
  CHECK(cells_in(book("/data/s.xml", "DATA\\s.xml")) == "Tie");
  CHECK(contains(cells_in(zipped({{"_rels/.rels", R"(<R><L Type="x/officeDocument" Target="d.xml"/></R>)"},
                                  {"d.xml", "<document/>"}})),
                 "not an .xlsx"));
}

TEST_CASE("a workbook's dates and times, in every built-in format and with an exponent") {
  const auto shown = [](int format, const std::string& value, const std::string& code = "") {
    const std::string id = "numFmtId=\"" + std::to_string(format) + "\"";
    const std::string defined = code.empty() ? "" : "<numFmt " + id + " formatCode=\"" + code + "\"/>";
    return cells_of("<row><c><v>" + value + "</v></c></row>",
                    "<numFmts>" + defined + "</numFmts><cellXfs><xf " + id + "/></cellXfs>");
  };
  for (const int format : {14, 22, 27, 36, 50, 58, 71, 81})
    CHECK(shown(format, "46095.25") == "2026-03-14 06:00:00");
  for (const int format : {0, 4, 37, 49, 59, 70}) CHECK(shown(format, "46095.25") == "46095.25");
  CHECK(shown(20, "9.7222222222222224E-2") == "02:20:00");
  CHECK(shown(18, "0.25") == "06:00:00");
  CHECK(shown(164, "0.25", "[h]:mm") == "06:00:00");
  CHECK(shown(50, "0.25", "[Red]0.00_s") == "0.25");
}

TEST_CASE("a workbook's escapes, inline strings and booleans") {
  CHECK(cells_of(R"(<row><c t="inlineStr"><is><t>9H_x000D_&#10;2S_x000d_4D _x005F_x0041_ _x41_</t></is></c>)"
                 R"(<c t="inlineStr"><v>0</v><is><t>Tie</t></is></c></row>)") ==
        "9H\n2S\n4D _x0041_ _x41_|Tie");
  CHECK(cells_of(R"(<row><c t="b"/><c t="b"><v/></c><c t="b"><v>false</v></c><c t="b"><v>0</v></c>)"
                 R"(<c t="b"><v>1</v></c><c t="b"><v>true</v></c></row>)") == "||false|false|true|true");
}

TEST_CASE("formulas that were never computed are empty, which is said once") {
  const std::string zero = "<c><f>X</f><v>0</v></c>";
  const std::string rows = "<row><c><v>0</v></c>" + zero + zero + "</row><row><c><v>1</v></c>" + zero +
                           "<c><f>X</f><v>7</v></c></row>";
  for (const char* calculation : {"", R"(<calcPr calcId="124519" fullCalcOnLoad="1"/>)"}) {
    const std::string cells = cells_of(rows, "", calculation);
    CHECK(cells.starts_with("0||0;1||7 !Some formulas were never computed"));
    CHECK(contains(cells, "The first is B1."));
    CHECK(std::ranges::count(cells, '!') == 1);
  }
  const std::string computed = R"(<calcPr calcId="191029"/>)";
  CHECK(cells_of(rows, "", computed) == "0|0|0;1|0|7");
  CHECK(cells_of(R"(<row><c t="str"><f>X</f><v/></c><c><v>1</v></c></row>)", "", computed) == "|1");
  CHECK(contains(cells_of("<row><c><v>1</v></c><c><f>X</f><v/></c></row>", "", computed), "never computed"));
}

TEST_CASE("a workbook names its hidden sheets") {
  const auto book = Workbook::open(zipped(
      {{"xl/workbook.xml", R"(<workbook><sheet name="A" state="visible"/><sheet name="B" state="hidden"/>)"
                           R"(<sheet name="C"/><sheet name="D" state="veryHidden"/></workbook>)"},
       {"xl/_rels/workbook.xml.rels", "<R/>"}}));
  REQUIRE(book);
  CHECK(book->hidden_sheet_names() == std::vector<std::string>{"B", "D"});
}

TEST_CASE("a workbook gives what its sheet shows") {
  const Read read(sample("one-night.xlsx"), Instructions{});
  CHECK(read.brief() == "9H 2S 4D/8C 7D 2H b; TS 8D/5C 2H p; 4S 3C/JH 7S t; QH 7D/9C KD b !4:8");
  CHECK(read.problems.at(0).fault == Fault::payout);
  CHECK(read.reading.format == Format::workbook);
  CHECK(read.reading.sheet == "Rounds");
  CHECK(read.reading.sheets == std::vector<std::string>{"About", "Rounds"});
  CHECK(contains(read.all_notes(), "not read: \"About\""));
  CHECK(read.rounds[0].others.at(0).text == "2026-03-14 21:05:00");
  CHECK(read.rounds[0].others.at(1).text == "Ann & Bo <3");
  CHECK(read.reading.ledger.checked.totals == 4);
  CHECK(read.reading.ledger.checked.pairs == 4);
}

TEST_CASE("of several sheets with rounds, the user says which") {
  const std::string file = sample("two-nights.xlsx");
  const Read asked(file);
  REQUIRE(asked.reading.question);
  REQUIRE(asked.reading.question->answers.size() == 2);
  CHECK(as_flags(asked.reading.question->answers[1].told) == "--sheet 'Night 2'");
  CHECK(Read(file, Instructions{.sheet = "Night 1"}).brief() == "b; p; t");
  for (const char* sheet : {"night 2", "2"})
    CHECK(Read(file, Instructions{.sheet = sheet}).brief() == "p; p; b; b; t");
  CHECK(contains(Read(file, Instructions{.sheet = "Night 3"}).brief(),
                 "The sheets are \"Night 1\", \"Night 2\"."));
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

  std::string changed = workbook_of(R"(<w><row><c t="str"><v>Banker</v></c></row></w>)");
  CHECK(contains(cause(changed.replace(changed.find("Banker"), 6, "Player")), "damaged"));

  std::string swollen = whole;
  constexpr std::size_t size_before_name = 22;  // in the archive's index
  swollen.replace(swollen.rfind("xl/sharedStrings.xml") - size_before_name, 4,
                  little_endian(max_unpacked_bytes + 1, 4));
  CHECK(contains(cause(swollen), "unpacks to more than the limit"));
}

TEST_CASE("a tally whose formulas were never computed is no rounds") {
  const auto row = [](const std::string& name, const std::string& more) {
    return R"(<row><c t="str"><v>)" + name + "</v></c>" + more + "</row>";
  };
  std::string rows = row("Winner", "");
  for (const char* name : {"Banker", "Player", "Player", "Tie"}) rows += row(name, "");
  for (const char* name : {"Banker", "Player", "Tie"})
    rows += row(name, "<c><f>COUNTIF(A2:A5,A6)</f><v/></c>");
  CHECK(Read(workbook_of("<w>" + rows + "</w>")).brief() == "b; p; p; t");
}

}  // namespace
}  // namespace baccarat::history
