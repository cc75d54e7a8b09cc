// An export or a link, read back, has the rounds and the problems of its source.

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "export/excerpt.hpp"
#include "export/exporter.hpp"
#include "import/reading.hpp"
#include "record/link.hpp"

namespace baccarat::history {
namespace {

std::string exported(std::string_view file, ExportFormat format, ReadOptions options = {}) {
  options.keeps_other_columns = true;
  const auto exporter = Exporter::make(format, options.assumed_rules());
  exporter->finish(check_file(bytes_of(file), options, *exporter));
  return exporter->head() + exporter->take();
}

std::string shared(std::string_view file, const ReadOptions& options = {}) {
  Excerpt excerpt(1, 100, options.assumed_rules());
  read_rounds(bytes_of(file), options, excerpt);
  return link_of(excerpt.take_record());
}

// The rounds, and each problem as its round and kind.
std::string findings(std::string_view file) {
  static constexpr auto kinds = std::to_array<std::string_view>(
      {"record", "draw", "total", "winner", "copies", "unreadable", "payout", "pair"});
  const Read read(file);
  std::string text = read.reading.failure.value_or(std::to_string(read.rounds.size()) + " rounds");
  for (const Problem& problem : read.problems)
    text += ", " + std::to_string(problem.round) + " " + std::string(kinds[static_cast<int>(problem.fault)]);
  return text;
}

void check_every_form(const std::string& file, std::string_view expected) {
  CHECK(findings(file) == expected);
  const Digest digest = Read(file).reading.digest;
  for (const std::string& copy : {exported(file, ExportFormat::csv), exported(file, ExportFormat::json),
                                  exported(file, ExportFormat::bacc), shared(file)}) {
    INFO(copy);
    CHECK(findings(copy) == expected);
    CHECK(Read(copy).reading.digest.text() == digest.text());
    CHECK(findings(exported(copy, ExportFormat::csv)) == expected);
  }
}

const std::string slips =
    "Day,Player,Player total,Banker,Banker total,Winner,Player pair,Remark\n"
    "Mon,8H 3S 4D,5,9C 6D 2H,7,Banker,yes,\"one, with a comma\"\n"
    "Mon,QD 7C,17,KS 6H,16,Player,no,fine\n"
    "Mon,QD 7C,12,KS 6H,6,Player,,=1+1\n"
    "Tue,3D QC AS 3H,7,KH 7S,7,Tie,,-5\n"
    "Tue,?!,,?!,,,,\n"
    "Tue,JS 8D,8,4C 3H,7,Plaeyr,,\n"
    "Wed,4S 4C,8,JH 7S,seven-ish,Player,no,\n"
    "Wed,4S 3C,7,,,Tie,,\n"
    "Wed,4S 3C,7,JH 7S,7,Tie,,\n";

TEST_CASE("every slip survives every export") {
  check_every_form(slips,
                   "9 rounds, 1 pair, 3 total, 4 draw, 5 unreadable, 6 unreadable, 7 unreadable, 7 pair, "
                   "8 unreadable");
  for (const auto format : {ExportFormat::csv, ExportFormat::json, ExportFormat::bacc}) {
    for (const auto* written : {"3D QC AS 3H", "?!", "Plaeyr", "seven-ish"})
      CHECK(contains(exported(slips, format), written));
  }
}

TEST_CASE("a row that cannot be read keeps its place, even if it names a winner") {
  const std::string round = R"({"player":["4S","3C"],"banker":["JH","7S"],"winner":"tie"})"
                            "\n";
  check_every_form(round + round + "{banker\n" + round + round, "5 rounds, 3 unreadable");
}

TEST_CASE("wrong payouts survive every export") {
  const std::string banker = "9H 2S 4D,8C 7D 2H,";
  check_every_form("Player,Banker,Bet,Stake,Net\n" + banker + "Banker,100,95\n" + banker + "Player,10,-10\n" +
                       banker + "Banker,100,85\n" + banker + "Banker,20,19\n" + banker +
                       "Banker,20,n1neteen\n" + banker + "Tie,5,-5\n" + banker + "Banker,40,38\n",
                   "7 rounds, 3 payout, 5 payout");
  check_every_form("Player,Banker,Bet,Stake,Returned\n" + banker + "Banker,100,195\n" + banker +
                       "Player,10,0\n" + banker + "Banker,100,190\n" + banker + "Banker,20,39\n",
                   "4 rounds, 3 payout");
  check_every_form("Player,Banker,bet_banker,bet_tie,Net\n" + banker + "100,10,85\n" + banker + "20,5,14\n" +
                       banker + "100,10,95\n" + banker + "20,0,19\n" + banker + "40,5,33\n",
                   "5 rounds, 3 payout");
}

TEST_CASE("a bet that we do not know keeps its name") {
  const std::string file = "Winner,Bet,Stake,Net\nB,Banker,20,19\nP,Banker,20,-20\nB,Golden Frog,5,200\n";
  for (const auto format : {ExportFormat::csv, ExportFormat::json, ExportFormat::bacc})
    CHECK(contains(exported(exported(file, format), ExportFormat::csv), "Golden-Frog 5 +200"));
}

TEST_CASE("a record and a link say what the payouts were checked under") {
  const std::string file = "Winner,Bet,Stake,Net\nB,Banker,20,20\nP,Banker,20,-20\nB,Banker,20,19\n";
  const ReadOptions options{.rules = RuleSet::even_money};
  CHECK(findings(shared(file, options)) == "3 rounds, 3 payout");
  CHECK(findings(shared(exported(file, ExportFormat::bacc, options))) == "3 rounds, 3 payout");
}

TEST_CASE("an export passes the audit with no flag, under any terms") {
  const std::string history =
      "Player,Banker,Bet,Stake,Net\nK 5 K,K 6,Banker,20,10\n4 3,J 7,Tie,5,45\nK 7,K 9,Banker,20,20\n";
  const ReadOptions terms{.rules = RuleSet::half_on_six, .tie_pays = 9};
  CHECK(findings(history) == "3 rounds, 1 payout, 2 payout, 3 payout");
  for (const auto format : {ExportFormat::csv, ExportFormat::json, ExportFormat::bacc}) {
    const std::string copy = exported(history, format, terms);
    INFO(copy);
    CHECK(findings(copy) == "3 rounds");
    CHECK(Read(copy).reading.ledger.checked.payouts == 3);
  }
  // The terms may change from one round to the next.
  const std::string mixed =
      "Winner,Bet,Stake,Net,terms\nB,Banker,20,20,rules=even-money\nB,Banker,20,19,rules=standard\nP,Banker,"
      "20,-20,\n";
  check_every_form(mixed, "3 rounds");
  const std::string csv = exported(mixed, ExportFormat::csv);
  CHECK(exported(csv, ExportFormat::csv) == csv);
}

TEST_CASE("the user's other columns follow ours, as text, and stay out of links") {
  const std::string csv = exported(slips, ExportFormat::csv);
  CHECK(contains(csv, ",chips,problems,Day,Remark\r\n"));
  CHECK(contains(csv, ",Mon,\"one, with a comma\"\r\n"));
  CHECK(contains(csv, ",Mon,'=1+1\r\n"));
  CHECK(contains(csv, ",Tue,-5\r\n"));
  CHECK(contains(exported(slips, ExportFormat::json), R"("other":{"Day":"Mon","Remark":"fine"})"));
  CHECK_FALSE(contains(*record_in_link(shared(slips)), "Mon"));
}

TEST_CASE("a note keeps its lines, and a round the cells of all its rows") {
  const std::string file =
      "Round,Name,Winner,Bet,Stake,Net,Note\n1,Ann,B,B,100,95,\"one\ntwo\tthree\"\n1,Bo,B,P,20,-20,\n"
      "2,Ann,P,B,100,-100,\n2,Ann,P,T,5,-5,\n";
  for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json}) {
    const Read again(exported(file, format), Instructions{});
    const auto cell = [&again](std::size_t round, std::string_view column) {
      return std::ranges::find(again.rounds.at(round).others, column, &OtherCell::column)->text;
    };
    CHECK(cell(0, "Name") == "Ann; Bo");
    CHECK(cell(0, "Note") == "one\ntwo\tthree");
    CHECK(cell(1, "Name") == "Ann");
  }
}

TEST_CASE("stakes in parts of a cent are not checked, and are exported as they were") {
  const std::string file = "Winner,Bet,Stake,Net\nB,Banker,0.014,0.009\nB,Banker,0.001,0.00095\n";
  CHECK(Read(file).reading.ledger.checked.payouts == 0);
  CHECK(contains(describe_unused(Read(file).reading.ledger), "Stake"));
  CHECK(contains(exported(file, ExportFormat::csv), ",Banker,0.014,0.009\r\n"));
}

TEST_CASE("the export of a sorted file is no more in playing order than the file") {
  std::string file = "Winner\n";
  for (int i = 0; i < 120; ++i) file += i < 55 ? "B\n" : i < 109 ? "P\n" : "T\n";
  for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json, ExportFormat::bacc})
    CHECK_FALSE(Read(exported(file, format)).reading.ledger.is_in_playing_order);
}

TEST_CASE("an export of an export gains no column") {
  const std::string file = "Table,Winner,Note,Note\nA,B,x,y\nA,P,,z\nC,T,w,\n";
  const std::string csv = exported(file, ExportFormat::csv);
  CHECK(contains(csv, ",problems,table,Note,Note\r\n"));
  CHECK(exported(csv, ExportFormat::csv) == csv);
}

}  // namespace
}  // namespace baccarat::history
