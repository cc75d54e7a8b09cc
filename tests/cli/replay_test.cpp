#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "run_baccarat.hpp"

using namespace baccarat::cli;

namespace {

const std::string record =
    "natural-nine-record 1\nstack 9H 8C 2S 7D 4D 2H TS 5C 8D 2H\nbuy 1000\nbet banker 50\ndeal\n"
    "round 1 player 9H 2S 4D = 5 banker 8C 7D 2H = 7 winner banker\npaid banker 50 +47.50\nchips 1047.50\n"
    "bet banker 20\ndeal\nfinish\nend\n";

// A wrong draw, a wrong total, a wrong winner, worths alone, totals alone, a result alone, and a new shoe.
const std::string history =
    "shoe,player,banker,player total,banker total,winner,time\n1,K 2,K 7,,,B,9:00\n1,9H 2S 4D,8C 7D "
    "2H,6,7,B,\n1,K 8,5 2,,,T,\n"
    "2,0 9,0 0,,,P,\n2,,,3,3,,\n2,,,,,Banker (player pair),\n";

std::string between(const std::string& text, const std::string& from, const std::string& to) {
  const std::size_t start = text.find(from);
  REQUIRE(start != std::string::npos);
  return text.substr(start, text.find(to, start) - start);
}

// The JSON without the line numbers, which differ from one format to another.
std::string findings(const std::string& file) {
  std::string json = between(run_baccarat({"replay", "--json", "--roads", "-"}, file).out, "{", "\"file\"");
  for (std::size_t at = 0; (at = json.find("\"line\":")) != std::string::npos;)
    json.erase(at, json.find(',', at) - at);
  return json;
}

struct Folder {
  Folder() { std::filesystem::create_directories(path); }
  ~Folder() { std::filesystem::remove_all(path); }
  std::string file(const std::string& name, const std::string& text) const {
    std::ofstream(path / name) << text;
    return (path / name).string();
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("natural-nine-" + std::to_string(std::random_device()()));
};

}  // namespace

TEST_CASE("replay gives an account of each round and the money by bet") {
  const Ran ran = run_baccarat({"replay", "-"}, record);
  CHECK(ran.exit == 0);
  CHECK(contains(
      ran.out,
      "Player 9H 2S 4D = 5  Banker 8C 7D 2H = 7  Banker wins. 50 on Banker +47.50; chips 1,047.50."));
  CHECK(contains(
      run_baccarat({"replay", "-", "--json"}, record).out,
      R"("bets":{"banker":{"count":2,"stake_cents":7000,"net_cents":2750,"expected_net_cents":-74}})"));
}

TEST_CASE("replay exits 1 for a wrong or cut-off file, and 2 for an unreadable one") {
  const Ran wrong =
      run_baccarat({"replay", "-", "--json"}, std::string(record).replace(record.find("+47.50"), 6, "+50"));
  CHECK(wrong.exit == 1);
  CHECK(contains(wrong.out, R"("problems":[{"round":1,"line":7,"kind":"record",)"));
  const Ran cut = run_baccarat({"replay", "-"}, record.substr(0, record.find("finish")));
  CHECK(cut.exit == 1);
  CHECK(contains(cut.out, "Banker wins."));
  CHECK(contains(cut.out, "cut off"));
  CHECK(run_baccarat({"replay", "-", "--rules", "even-money"}, record).exit == 1);
  for (const std::string& file : {std::string(), std::string(40, '\0'),
                                  std::string("natural-nine-record 2\n"), std::string("K 8,5 2\n")}) {
    const Ran ran = run_baccarat({"replay", "-", "--json"}, file);
    CHECK(ran.exit == 2);
    CHECK(ran.out.empty());
  }
  CHECK(contains(run_baccarat({"replay", "-"}, "K 8,5 2\n").err, "--columns player=1,banker=2"));
}

TEST_CASE("replay asks with answers that work, and takes them") {
  const std::string codes = "1,0,0,2,1,1,0,1\n";
  const Ran asked = run_baccarat({"replay", "-"}, codes);
  CHECK(asked.exit == 2);
  CHECK(contains(asked.err,
                 "\n  --codes 0=player,1=banker,2=tie\n      Banker wins. Player wins. Player wins.\n"));
  CHECK(
      contains(run_baccarat({"replay", "-", "--codes", "0=player,1=banker,2=tie"}, codes).out, "Rounds: 8."));
  CHECK(contains(run_baccarat({"replay", "-", "--encoding", "euc-kr"}, "\xB9\xF0\xC4\xBF\n").out,
                 "Banker wins."));
  const std::string workbook = NATURAL_NINE_SOURCE_DIR "/tests/import/samples/two-nights.xlsx";
  CHECK(contains(run_baccarat({"replay", workbook, "--sheet", "Night 2"}).out, "Rounds: 5."));
  CHECK(run_baccarat({"replay", "-", "--columns", "player=2,banker=2"}, "K 8,5 2\n").exit == 2);
}

TEST_CASE("replay shows one round, the summary alone, or the roads") {
  const Ran one = run_baccarat({"replay", "-", "--round", "1"}, history);
  CHECK(contains(one.out, "But the file gives Player no third card."));
  CHECK_FALSE(contains(one.out, "Round 2"));
  CHECK(contains(one.err, "problems in other rounds: 2"));
  CHECK(run_baccarat({"replay", "-", "--round", "7"}, history).exit == 2);
  CHECK(contains(run_baccarat({"replay", "-", "--summary", "--json"}, history).out,
                 R"({"rounds":[],"problems":[{"round":1)"));
  CHECK(contains(run_baccarat({"replay", "-", "--roads"}, "BBPTPB").out, "  B P1 B\n  B P  .\n"));
}

TEST_CASE("a tie breaks no streak, and a new shoe does") {
  const std::string json = run_baccarat({"replay", "-", "--json"}, "Shoe 1: PBTBTTB\nShoe 2: BBP\n").out;
  CHECK(contains(between(json, R"("banker":{"count":5,"rate":0.5,"expected_rate":0.4585)", "}"),
                 R"("longest_streak":3,"streak_from_round":2)"));
  CHECK(contains(between(json, R"("tie":{"count":3)", "}"), R"("longest_streak":2,"streak_from_round":5)"));
}

TEST_CASE("replay goes through several files, and exits with the worst") {
  const Folder folder;
  const Ran ran = run_baccarat({"replay", "--json", folder.file("a.csv", history),
                                (folder.path / "none").string(), folder.file("b.bacc", record)});
  CHECK(ran.exit == 2);
  CHECK(std::ranges::count(ran.out, '\n') == 2);
  CHECK(contains(ran.err, "none"));
}

TEST_CASE("more problems than memory should hold still come out whole") {
  std::string file = "player total,banker total,winner\n";
  for (int i = 0; i < 9000; ++i) file += "6,6,B\n";
  const std::string json = run_baccarat({"replay", "-", "--json", "--summary"}, file).out;
  CHECK(json.size() > 1'000'000);
  CHECK(std::ranges::count(between(json, "\"problems\"", "]"), '{') == 9000);
}

TEST_CASE("a converted history has the same rounds and the same problems") {
  for (const char* format : {"bacc", "csv", "json"}) {
    INFO(format);
    const Ran ran = run_baccarat({"convert", "-", "--to", format}, history);
    CHECK(ran.exit == 1);
    const bool is_record = format == std::string_view("bacc");
    CHECK(contains(ran.err, "Not carried over: \"time\".") == is_record);
    CHECK(contains(ran.out, "time") != is_record);
    CHECK(findings(ran.out) == findings(history));
  }
  CHECK(findings(run_baccarat({"replay", "-", "--json", "--roads"}, history).out) == findings(history));
}

TEST_CASE("a converted record has the same cards") {
  CHECK(run_baccarat({"convert", "-", "--to", "bacc"}, record).out == record);
  const std::string csv = run_baccarat({"convert", "-", "--to", "csv"}, record).out;
  CHECK(contains(csv, "2,1,TS 8D,5C 2H,8,7,player,,,banker 20 -20,20,-20,1027.50,\r\n"));
  CHECK(findings(run_baccarat({"convert", "-", "--json"}, record).out) == findings(csv));
  CHECK(contains(findings(csv), R"("player":{"cards":["TS","8D"],"total":8})"));
}

TEST_CASE("a file's text reaches no terminal raw, and no spreadsheet as a formula") {
  const std::string file = "player,banker,winner,\x1B[31mnote\nK 8,5 2,P,x\n\"=1+1;=cmd()\x07\",5 2,P,\n";
  for (const auto& words : std::vector<std::vector<std::string>>{
           {"replay", "-"}, {"convert", "-", "--to", "bacc"}, {"convert", "-", "--to", "csv"}}) {
    const Ran ran = run_baccarat(words, file);
    CHECK((ran.out + ran.err).find_first_of("\x1B\x07") == std::string::npos);
  }
  const std::string csv = run_baccarat({"convert", "-", "--to", "csv"}, file).out;
  CHECK(contains(csv, "=1+1;'=cmd()"));
  CHECK_FALSE(contains(csv, ",\"="));
  CHECK(contains(run_baccarat({"convert", "-", "--to", "csv"}, "winner\nB\nP\n=1+1\n").out, ",'=1+1,"));
}

TEST_CASE("convert overwrites neither its input nor, when it fails, its output") {
  const Folder folder;
  const std::string input = folder.file("in.csv", history);
  const std::string output = folder.file("out.json", "kept");
  CHECK(run_baccarat({"convert", input, input}).exit == 2);
  CHECK(run_baccarat({"convert", "-", "-o", output}, "nothing here").exit == 2);
  CHECK(std::filesystem::file_size(output) == 4);
  CHECK(run_baccarat({"convert", input, "-o", output}).exit == 1);
  CHECK(contains(run_baccarat({"replay", output}).out, "Rounds: 6. Shoes: 2. Problems: 3."));
}
