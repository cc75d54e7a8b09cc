#include <doctest/doctest.h>

#include <algorithm>

#include "record/replayer.hpp"
#include "run_baccarat.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

Ran simulate(std::string_view options) {
  std::vector<std::string> words{"simulate"};
  for (const std::string_view word : split_words(options)) words.emplace_back(word);
  return run_baccarat(words);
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
