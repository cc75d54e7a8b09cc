#include "support/heats.hpp"
#include "support/speaking.hpp"
#include "ui/fits.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

#ifdef __OPTIMIZE__
constexpr std::span tournament_languages(languages);
#else
constexpr std::span tournament_languages = std::span(languages).last(1);
#endif

std::string record_of_a_play_off() {
  tournament::Tournament game(7);
  while (!game.heat().is_play_off()) {
    while (const auto seat = game.heat().to_bet()) game.bet(*seat, {Winner::banker, tournament::minimum_bet});
    game.deal();
    game.finish();
  }
  return game.record();
}

std::string record_of_a_win() {
  for (std::uint64_t seed = 1;; ++seed) {
    tournament::Tournament game(seed);
    do {
      play_heat(game, tournament::Skill::regular, tournament::Skill::novice);
    } while (!game.go_on());
    if (game.heat().is_through(home_seat)) return game.record();
  }
}

void press_and_check(Headless& window, Point size, std::initializer_list<const char*> ids) {
  for (const char* id : ids) {
    INFO(std::string(id));
    window.tell({ToApp::activate, window.node(id).id});
    check_controls(window, size);
  }
}

void check_a_heat(std::string_view language, Point size, bool embedded) {
  INFO(std::string(language), " at ", size.x, "x", size.y, ", embedded: ", embedded);
  const EnglishAfterwards afterwards;
  Headless window(size.x, size.y,
                  {{"mode", "tournament"}, {"seed", "7"}, {"embedded", embedded ? "1" : "0"}});
  TournamentMode& mode = model<TournamentMode>(window.app());
  window.tell(language_message(language));
  check_controls(window, size);
  press_and_check(window, size,
                  {"heat.main", "heat.advice", "heat.take", "chip.4", "spot.tie", "spot.tie", "heat.secret",
                   "heat.about", "heat.give-up", "ask.stay", "action.undo", "spot.player"});
  window.window().receive({ToApp::activate, "heat.main"});
  do {
    window.frame_after(0.3);
    check_controls(window, size);
  } while (mode.phase() != TournamentMode::Phase::result);
  while (!mode.played().heat().is_done()) {
    for (const char* command : {"bet banker 100", "deal", "finish"}) REQUIRE_FALSE(mode.send(command));
    if (mode.played().heat().hand() < tournament::hands_in_heat) continue;
    window.settle();
    check_controls(window, size);
  }
  CHECK(window.has("heat.save"));
  static const std::array rarer_screens{record_of_a_play_off(), record_of_a_win()};
  for (const std::string& record : rarer_screens) {
    REQUIRE_FALSE(mode.load(record));
    window.settle();
    check_controls(window, size);
  }
}

}  // namespace

TEST_CASE("in every language, a tournament fits") {
  for (const Language& language : tournament_languages) {
    for (const Point size :
         {Point{320, 568}, {568, 320}, {360, 640}, {390, 664}, {750, 340}, {863, 360}, {1280, 800}})
      check_a_heat(language.tag, size, false);
    check_a_heat(language.tag, {280, 620}, true);
  }
}

TEST_CASE("a double tap neither skips the cards nor bets on the next hand") {
  Headless window(390, 664, {{"mode", "tournament"}, {"seed", "7"}});
  const TournamentMode& mode = model<TournamentMode>(window.app());
  window.click("heat.main");
  window.frame_after(1);
  const Rect main = window.node("heat.main").rect;
  window.double_tap("heat.main");
  CHECK(mode.played().played().empty());
  CHECK(window.node("heat.main").rect == main);
  while (mode.phase() != TournamentMode::Phase::result) window.frame();
  window.frame_after(0.5);
  window.double_tap("heat.main");
  CHECK(mode.phase() == TournamentMode::Phase::own_turn);
}

TEST_CASE("a screen reader meets the standings in order, and where each result would leave it") {
  Headless window(390, 664, {{"mode", "tournament"}, {"seed", "7"}});
  for (const char* key : {"d", "p"}) window.tell({ToApp::key, key});
  const auto is_read = [&window](std::string_view words) {
    return std::ranges::any_of(window.nodes(),
                               [words](const Node& node) { return node.name.starts_with(words); });
  };
  CHECK(window.node("heat.standings#4").name ==
        "1st: You, with 10,000. 500 on Player. If Player, 10,500. If Banker, 9,500.");
  CHECK(is_read("On the bets in view, you are"));
  window.tell({ToApp::key, "a"});
  CHECK(is_read("This is an estimate"));
}
