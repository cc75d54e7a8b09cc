#include <doctest/doctest.h>

#include "cli/run_baccarat.hpp"
#include "json/heat_json.hpp"
#include "support/heats.hpp"

namespace baccarat::cli {
namespace {

using tournament::Skill;

TEST_CASE("replay gives a tournament's standings, part-way and at the end") {
  tournament::Tournament game(7);
  test::play_hand(game, Skill::novice, Skill::novice);
  for (int turn = 0; turn < 2; ++turn) {
    JsonWriter json;
    write_heat_fields(json.begin_object(), game.heat());
    const Ran ran = run_baccarat({"replay", "-", "--json"}, game.record());
    CHECK(ran.exit == 0);
    CHECK(contains(ran.out, json.end_object().take().substr(1)));
    test::play_heat(game, Skill::novice, Skill::novice);
  }
}

TEST_CASE("replay's summary of a tournament ends with its standings") {
  const Ran ran =
      run_baccarat({"replay", NATURAL_NINE_SOURCE_DIR "/tests/tournament/samples/version-1.bacc"});
  CHECK(contains(ran.out, "\nHeat · hand 2 of 18        Chips\nSeat 2               1st  12,200\n"));
}

TEST_CASE("a bet out of turn is a problem with its round and line, and leaves no standings") {
  tournament::Tournament game(7);
  test::play_hand(game, Skill::novice, Skill::novice);
  std::string record = game.record();
  record.insert(record.find("end rounds"),
                seat_prefix(*game.heat().to_bet() % seat_count + 1) + "bet tie 100\n");
  const Ran ran = run_baccarat({"replay", "-", "--json"}, record);
  CHECK(ran.exit == 1);
  CHECK(contains(ran.out, R"("problems":[{"round":2,"line":31,)"));
  CHECK(contains(ran.out, "turn to bet."));
  CHECK_FALSE(contains(ran.out, "standings"));
}

}  // namespace
}  // namespace baccarat::cli
