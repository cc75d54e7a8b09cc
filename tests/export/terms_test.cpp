// What an export of a game says of its terms and of its false results.

#include "import/cells/terms.hpp"

#include <doctest/doctest.h>

#include <string>

#include "export/csv_exporter.hpp"
#include "export/excerpt.hpp"
#include "import/reading.hpp"

namespace baccarat::history {
namespace {

std::string written_as(ExportFormat format, std::string_view file, const ReadOptions& options = {}) {
  const auto exporter = Exporter::make(format, options.assumed_rules());
  exporter->finish(check_file(bytes_of(file), options, *exporter));
  return exporter->head() + exporter->take();
}

// Banker wins both rounds with 7 against 5.
std::string game(const std::string& first_table, const std::string& between) {
  const std::string cards = " 9H 8C 2S 7D 4D 2H";
  const std::string round = "bet banker 20\ndeal\nfinish\n";
  return "natural-nine-record 1\ntable " + first_table + "\nstack" + cards + cards + "\nbuy 100\n" + round +
         between + round + "end\n";
}

TEST_CASE("terms are read back as they were written, and nothing else is taken for them") {
  const std::string text = "rules=half-on-six decks=6 tie=9 commission=2.75 pays=banker-six=12,23";
  CHECK(terms_text(read_terms(text).value()) == text);
  CHECK(read_terms(" TIE=9 ") == Rules{.tie_pays = 9});
  for (const char* other : {"", "net 30", "mini", "rules=nice", "tie=9 limits=5-500", "tie"})
    CHECK_FALSE(read_terms(other));
}

TEST_CASE("an export names its terms, unless they are the default ones") {
  const std::string other = "rules=half-on-six decks=8 tie=9 commission=5";
  const std::string file = game("rules=half-on-six tie=9", "");
  const std::string csv = written_as(ExportFormat::csv, file);
  CHECK(contains(csv, ",problems,terms\r\n1,"));
  CHECK(contains(csv, "120,," + other + "\r\n"));
  CHECK(contains(csv, "140,," + other + "\r\n"));
  CHECK(contains(written_as(ExportFormat::json, file), "14000,\"terms\":\"" + other + "\"}"));

  for (const auto format : {ExportFormat::csv, ExportFormat::json}) {
    CHECK_FALSE(contains(written_as(format, game("mini", "")), "terms"));
    CHECK(contains(written_as(format, game("tie=9", "table tie=8\n")), terms_text({})));
    const ReadOptions told{.rules = RuleSet::half_on_six, .tie_pays = 9};
    CHECK(contains(written_as(format, "Winner,Bet,Stake,Net\nT,Tie,5,45\n", told), other));
  }
}

TEST_CASE("a record's false results are exported as they were written") {
  const std::string round = "round 1 player 9H 2S 4D = 5 banker 8C 7D 2H = 7 winner ";
  const auto faults_of = [](std::string_view file) {
    std::vector<std::pair<std::int64_t, Fault>> faults;
    for (const Problem& problem : Read(file).problems) faults.emplace_back(problem.round, problem.fault);
    return faults;
  };
  const std::string paid = game("mini", round + "banker\npaid banker 20 +25\nchips 125\n");
  const std::string won = game("mini", round + "tie\npaid banker 20 +19\nchips 119\n");
  CHECK(contains(written_as(ExportFormat::csv, paid), ",banker 20 +25,20,25,125,"));
  CHECK(contains(written_as(ExportFormat::json, paid), R"("net_cents":2500}],"chips_cents":12500})"));
  for (const auto format : {ExportFormat::csv, ExportFormat::json}) {
    CHECK(faults_of(written_as(format, paid)) == decltype(faults_of("")){{1, Fault::payout}});
    CHECK(faults_of(written_as(format, won)) == decltype(faults_of("")){{1, Fault::winner}});
  }
  for (const std::string& file : {paid, won}) {
    Excerpt excerpt(1, 2);
    read_rounds(bytes_of(file), {}, excerpt);
    CHECK_FALSE(faults_of(file).empty());
    CHECK(faults_of(excerpt.take_record()) == faults_of(file));
  }
}

TEST_CASE("a spreadsheet takes no cell for a time or a formula") {
  const std::string file = "Player,Banker\n4 A 2,K 7\n8 A,7 A\nA 8,5 2\n";
  const std::string csv = written_as(ExportFormat::csv, file);
  CHECK(contains(csv, "\r\n2,1,'8 A,'7 A,"));
  CHECK(contains(csv, "\r\n3,1,A 8,5 2,"));
  CHECK(Read(csv).brief() == Read(file).brief());
  const std::string slip = "Player,Banker,Winner\nK 8,5 2,P\nK 8,5 2,7-5\nK 8,5 2,P\n";
  CHECK(contains(written_as(ExportFormat::csv, slip), ",8,7,'7-5,"));
  CHECK(Read(written_as(ExportFormat::csv, slip)).brief() == Read(slip).brief());
  CHECK(csv_cell("＝1+1") == "'＝1+1");
  CHECK(csv_cell("\u3000＠x") == "\u3000'＠x");
  CHECK(csv_cell("1＝1") == "1＝1");
}

}  // namespace
}  // namespace baccarat::history
