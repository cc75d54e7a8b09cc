#include <doctest/doctest.h>

#include <algorithm>

#include "record/replayer.hpp"
#include "run_baccarat.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

Ran simulate(std::string_view options, const std::string& input = "") {
  std::vector<std::string> words{"simulate"};
  for (const std::string_view word : split_words(options)) words.emplace_back(word);
  return run_baccarat(words, input);
}

std::size_t occurrences(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

struct Tally : ReplayListener {
  std::array<int, 3> wins{};
  int problems = 0;

  void on_round(const PlayedRound& /*played*/, const Table& table) override {
    ++wins[static_cast<std::size_t>(table.view().shoe.results.back().winner)];
  }
  void on_problem(const Problem& /*problem*/) override { ++problems; }
};

TEST_CASE("simulate deals exactly the rounds asked for, from the seed") {
  const Ran ran = simulate("--rounds 1,000 --seed 1 --threads 1 --json");
  CHECK(ran.out.starts_with(R"({"rounds":1000,"wins":{"banker":)"));
  CHECK(ran.err.empty());
  CHECK(simulate("--rounds 1000 --seed 1 --threads 5 --json").out == ran.out);
  CHECK(simulate("--rounds 1000 --json").out != simulate("--rounds 1000 --json").out);
  CHECK(simulate("--rounds 1001 --system all --json").out.starts_with(R"({"rounds":1001,)"));
}

TEST_CASE("a simulation's record holds the same rounds") {
  for (const std::string options : {"--rounds 300 --seed 4 --unit 500 --bet banker-six",
                                    "--rounds 300 --seed 4 --system martingale --visit-rounds 70"}) {
    const std::string record = simulate(options + " --record -").out;
    CHECK(contains(record, "\nend rounds=300 digest="));
    Tally tally;
    Replayer replayer;
    replayer.feed(record, tally);
    replayer.finish(tally);
    CHECK(tally.problems == 0);
    const auto [player, banker, tie] = tally.wins;
    CHECK(contains(simulate(options + " --json").out, "\"banker\":" + std::to_string(banker) +
                                                          ",\"player\":" + std::to_string(player) +
                                                          ",\"tie\":" + std::to_string(tie) + "}"));
  }
}

TEST_CASE("simulate compares systems as text, CSV and JSON") {
  const std::string options = "--system flat,labouchere --visits 50 --visit-rounds 10 --seed 2 ";
  const std::string text = simulate(options).out;
  for (const char* part : {"Labouchère", "Went broke", " ± ", "After round", "or worse"})
    CHECK(contains(text, part));
  for (const auto& [sheet, rows] : {std::pair{"summary", 2}, {"bands", 22}}) {
    const std::string csv = simulate(options + "--csv " + sheet).out;
    const auto lines = split(trim(csv), '\n');
    CHECK(std::ssize(lines) == 1 + rows);
    for (const std::string_view line : lines)
      CHECK(std::ranges::count(line, ',') == std::ranges::count(lines[0], ','));
  }
  CHECK(simulate(options + "--csv spread").out.starts_with("system,above,up_to,visits\nflat,,-"));
  CHECK(occurrences(simulate(options + "--json").out, R"("loss_interval":[)") == 2);
}

TEST_CASE("simulate plays systems on recorded rounds, beside shuffled visits as long") {
  const std::string options = "--shoes - --system martingale,1-3-2-4 --seed 1 --visits 100 ";
  const Ran ran = simulate(options, "P P B T P B\n");
  CHECK(ran.out.starts_with(
      "Martingale on your rounds: +17, with 110 staked. Rounds played: 6. On shuffled shoes, "));
  CHECK(contains(ran.out, "1-3-2-4 on your rounds: −31, "));
  const std::string json = simulate(options + "--json", "P P B T P B\n").out;
  CHECK(contains(json, R"("visits":100,"visit_rounds":6,)"));
  CHECK(contains(json,
                 R"("recorded":{"net_cents":1700,"staked_cents":11000,"rounds":6,"ending":"played-on",)"));
  CHECK(contains(simulate(options + "--csv summary", "P P B T P B\n").out, ",17,110,6,"));
}

TEST_CASE("simulate says what is wrong with recorded rounds") {
  const Ran slip = simulate("--shoes - --visits 1", "Player,Banker,Winner\nK 8,5 2,Banker\n");
  CHECK(slip.out.starts_with("Flat on your rounds: −10,"));
  CHECK(contains(slip.err, "Problems in these rounds: 1."));
  const Ran winners = simulate("--shoes - --bet small", "P P B\n");
  CHECK(winners.exit == 2);
  CHECK(contains(winners.err, "standard input: Round 1 does not say enough"));
  CHECK(simulate("--shoes -", "").exit == 2);
}

TEST_CASE("where a Martingale's rare losses have not come, the interval still covers or there is none") {
  const std::string options = "--seed 0 --system martingale --limits 1-100000 --unit 1 --bankroll 100000 ";
  CHECK(contains(simulate(options + "--visits 1000").out, "-4.38 ± 9.17"));
  const std::string text = simulate(options + "--visits 30").out;
  CHECK_FALSE(contains(text, "±"));
  CHECK(contains(text, "Martingale: There is no interval"));
  CHECK(contains(simulate(options + "--visits 30 --json").out,
                 R"("loss_interval":null,"no_interval":"rare-swings")"));
}

TEST_CASE("running out of memory gives a message") {
  struct Exhausted : std::streambuf {
    int_type underflow() override { throw std::bad_alloc(); }
  } exhausted;
  std::istream in(&exhausted);
  std::ostringstream out;
  std::ostringstream err;
  in.exceptions(std::ios::badbit);
  Console console{in, out, err};
  CHECK(run({"simulate", "--shoes", "-"}, console) == Exit::unusable);
  CHECK(contains(err.str(), "not enough memory"));
}

TEST_CASE("simulate shows progress on a terminal, and wipes it") {
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  Console terminal{in, out, err, true};
  CHECK(run({"simulate", "--rounds", "200000", "--threads", "1"}, terminal) == Exit::fine);
  CHECK(contains(err.str(), "% of 200,000 rounds"));
  CHECK(err.str().ends_with("\r\x1b[K"));
}

TEST_CASE("simulate names what is wrong with its options") {
  for (const auto& [options, cause] :
       {std::pair{"--rounds 0", "--rounds: \"0\""},
        {"--threads 0", "--threads: \"0\""},
        {"--system kelly", "--system: \"kelly\""},
        {"--system 1,3,2,4", "is not a progression"},
        {"--shoes - --rounds 5", "--rounds cannot go with --shoes"},
        {"--columns winner=1", "needs --shoes"},
        {"--limits 9-5", "--limits: "},
        {"--rounds 200 --visits 9", "--visit-rounds"},
        {"--visits 10000000 --visit-rounds 1000000", "more than the limit"},
        {"--csv bands", "needs --system"},
        {"--csv summary --json", "only one"},
        {"--system all --record -", "one system"},
        {"--rounds 1 --record no-such-folder/a.bacc", "Cannot write no-such-folder"}}) {
    const Ran ran = simulate(options);
    CHECK(ran.exit == 2);
    CHECK_MESSAGE(contains(ran.err, cause), ran.err);
    CHECK(ran.out.empty());
  }
}

}  // namespace
}  // namespace baccarat::cli
