#include <doctest/doctest.h>

#include "json/json_value.hpp"
#include "run_baccarat.hpp"

namespace baccarat::cli {
namespace {

Ran run_count(std::vector<std::string> words) {
  words.insert(words.begin(), {"count", "--seed", "1", "--rounds", "20000"});
  return run_baccarat(words);
}

TEST_CASE("count gives its public JSON, in the order of the tags") {
  const Ran ran = run_count(
      {"--bet", "three-card-seven", "--tags", "-1 0 0 -1 -1 -1 -1 2 2 0", "--trigger", "-2.5", "--json"});
  CHECK(contains(ran.out, R"("tags":[-1,0,0,-1,-1,-1,-1,2,2,0],)"));
  const JsonValue json = JsonValue::parse(ran.out).value();
  CHECK(json["effects"].items().back().number() * 1e6 == doctest::Approx(863).epsilon(1e-3));
  CHECK(json["trigger"].number() == -2.5);
  CHECK(json["per_shoe"].number() * json["shoes"].number() ==
        doctest::Approx(json["edge"].number() * json["bet_share"].number() * json["rounds"].number()));
  CHECK(json["per_shoe_interval"].items().size() == 2);
}

TEST_CASE("count says what its numbers mean") {
  const std::string text = run_count({"--bet", "three-card-seven"}).out;
  for (const char* part : {"+0.5378", "chosen on other shoes", "True count", "Cards seen", "bar counters"})
    CHECK_MESSAGE(contains(text, part), std::string(part));
  CHECK(contains(run_count({"--trigger", "9999"}).out, "No round was bet."));
  CHECK(contains(run_count({"--perfect", "--rules", "even-money"}).out, "no casino offers it"));
}

TEST_CASE("count names the option at fault") {
  CHECK(contains(run_count({"--tags", "1 2"}).err, "--tags: Give ten tags"));
  CHECK(contains(run_count({"--trigger", "high"}).err, "--trigger: \"high\""));
  CHECK(contains(run_count({"--cut", "3"}).err, "--cut: "));
  CHECK(run_count({"--perfect", "--trigger", "4"}).exit == 2);
}

TEST_CASE("simulate plays a pick and a rebate on one's own rounds, and says what they change") {
  const Ran ran = run_baccarat(
      {"simulate", "--shoes", "-", "--pick", "BBB>P", "--rebate", "1", "--visits", "50"}, "B B T B B P P");
  CHECK(ran.out.starts_with("Flat on your rounds: +0.20, with 20 staked."));
  CHECK(contains(ran.out, "After B B B, back Player. Otherwise sit out."));
  CHECK(contains(ran.out, "The pick changed the swings, and not the cost of a unit staked"));
  CHECK(contains(run_baccarat({"simulate", "--pick", "PBX"}).err,
                 "--pick: \"PBX\" needs P or B at character 3"));
}

}  // namespace
}  // namespace baccarat::cli
