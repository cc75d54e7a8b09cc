#include "roads/roads.hpp"
#include "ui/headless.hpp"
#include "ui/kit/press_guard.hpp"

using namespace baccarat;
using namespace baccarat::ui;
using test::Headless;

namespace {

std::map<std::string, std::string> seated() { return {{"seed", "1"}, {"chips", "1000"}}; }

const View& view_of(Headless& window) { return window.app().game.play().view(); }

void begin_round(Headless& window) {
  window.send("bet player 25");
  window.tap("play.primary");
  REQUIRE(view_of(window).dealing);
}

}  // namespace

TEST_CASE("a double tap on Skip ahead ends the round and deals no other") {
  Headless window(390, 844, seated());
  begin_round(window);
  window.frame_after(PressGuard::moment);
  window.double_tap("play.primary");
  CHECK(view_of(window).rounds == 1);
  CHECK_FALSE(view_of(window).dealing);
  window.frame_after(PressGuard::moment);
  window.tap("play.primary");
  CHECK_FALSE(view_of(window).dealing);
  window.frame_after(PressGuard::moment);
  window.tap("play.primary");
  CHECK(view_of(window).dealing);
}

TEST_CASE("Undo stays in its place when nothing is left to undo, and only one button deals with no bet") {
  Headless window(390, 664, seated());
  window.send("bet player 25");
  window.click("play.undo");
  CHECK(window.has("play.undo"));
  CHECK_FALSE(window.has("play.watch"));
}

TEST_CASE("the dealer says what wins a side bet as its chip goes down") {
  Headless window(390, 664, {{"chips", "1000"}, {"side-bets", "Dragon 7, Panda 8"}});
  CHECK_FALSE(window.has("spot.player-pair"));
  window.click("spot.three-card-eight");
  window.click("spot.three-card-seven");
  CHECK(window.node("call").name.find("(Dragon 7): Wins when Banker") != std::string::npos);
}

TEST_CASE("a double tap on Buy chips deals nothing, and one on Deal skips nothing") {
  Headless window(390, 844, {{"seed", "1"}});
  window.double_tap("play.primary");
  CHECK(view_of(window).seat(home_seat).chips == Money::whole(1000));
  CHECK_FALSE(view_of(window).dealing);
  window.send("bet player 25");
  window.double_tap("play.primary");
  CHECK(view_of(window).dealing);
}

TEST_CASE("a double tap is one press on a device so slow that it hears of the second tap late") {
  Headless window(390, 844, {{"seed", "1"}});
  window.tap("play.primary");
  window.frame_after(1);
  window.tap(window.node("play.primary").rect.centre(), 0.9);
  CHECK_FALSE(view_of(window).dealing);
}

TEST_CASE("a tap that was meant for Skip ahead does nothing if the round has just ended by itself") {
  Headless window(390, 844, seated());
  begin_round(window);
  SUBCASE("before the finger came down") {
    while (view_of(window).dealing) window.frame();
    window.tap("play.primary");
  }
  SUBCASE("while it was down") {
    const Point place = window.node("play.primary").rect.centre();
    window.frame_after(PressGuard::moment);
    window.point(place, true);
    window.settle();
    window.point(place, false);
  }
  CHECK(view_of(window).rounds == 1);
  CHECK_FALSE(view_of(window).dealing);
}

TEST_CASE("a double tap in a drill answers one question") {
  Headless window(390, 844, {{"mode", "drill"}, {"drill", "draw"}, {"seed", "1"}, {"embedded", "1"}});
  const auto& activity = test::model<Learn>(window.app()).activity();
  for (int answered = 1; answered <= 4 && activity; ++answered) {
    window.double_tap("learn.choice." + std::to_string(activity->walk().step().answer));
    CHECK(activity->score().answered == answered);
    window.settle();
  }
  CHECK(activity.has_value());
}

TEST_CASE("a double tap on Run does not cancel") {
  Headless window(1280, 800, {{"mode", "odds"}});
  test::model<OddsDesk>(window.app()).show(OddsPage::simulator);
  test::model<OddsDesk>(window.app()).simulator.job.cancel();
  window.settle();
  window.double_tap("sim.run");
  CHECK(test::model<OddsDesk>(window.app()).simulator.job.progress().has_value());
}

TEST_CASE("a double tap neither closes the dialog that it opens nor reaches under the one that it closes") {
  Headless window(1280, 800, seated());
  const Point spot = window.node("spot.player-pair").rect.centre();
  window.double_tap("shell.menu");
  REQUIRE(window.has("menu"));
  window.settle();
  window.tap(spot);
  window.tap(spot);
  CHECK_FALSE(window.has("menu"));
  CHECK_FALSE(total(view_of(window).seat(home_seat).bets));
}

TEST_CASE("taps on bets, a tap elsewhere and keys are never held back") {
  Headless window(390, 844, seated());
  window.double_tap("spot.player");
  window.tap("spot.tie");
  CHECK(total(view_of(window).seat(home_seat).bets) == Money::whole(75));
  window.tap("play.primary");
  CHECK(view_of(window).dealing);
  for (const Incoming& press : {Incoming{ToApp::key, "d"}, Incoming{ToApp::activate, "play.primary"}}) {
    const bool was_dealing = view_of(window).dealing;
    window.window().receive(press);
    window.frame_after(0.01);
    CHECK(view_of(window).dealing != was_dealing);
  }
}

TEST_CASE("taps on a scorecard's buttons in turn all count, however quick") {
  for (const double pause : {0.0, 0.2}) {
    Headless window(390, 664, {{"mode", "score"}});
    for (const char* winner : {"banker", "player", "banker", "player", "tie", "banker", "player", "tie"}) {
      window.tap(std::string("score.won.") + winner);
      window.frame_after(pause);
    }
    CHECK(to_text(test::model<Scorekeeper>(window.app()).card().results()) == "BPBPTBPT");
  }
}

TEST_CASE("Repeat leaves the focus to Deal, and Clear to Undo") {
  Headless window(1280, 800, seated());
  window.send("bet player 25; deal; finish");
  CHECK(window.node("play.repeat").focus_fallback == "play.primary");
  window.click("play.repeat");
  CHECK(window.node("play.clear").focus_fallback == "play.undo");
}

TEST_CASE("the chance bar says when it is for the next round") {
  Headless window(320, 568, seated());
  const auto says_next = [&window] {
    return std::ranges::any_of(window.nodes(), [](const Node& node) {
      return node.name.starts_with("Chance of winning the next round");
    });
  };
  Preferences preferences = window.app().game.preferences();
  preferences.win_bar = true;
  window.app().game.set_preferences(preferences);
  begin_round(window);
  CHECK_FALSE(says_next());
  window.settle();
  CHECK(says_next());
}

TEST_CASE("one deck has no spot for Suited pair") {
  Headless window(1280, 800, seated());
  window.send("table side-bets=suited-pair decks=2");
  CHECK(window.has("spot.suited-pair"));
  window.send("table decks=1");
  CHECK_FALSE(window.has("spot.suited-pair"));
  for (const char* id : {"shell.tables", "tables.own", "settings.bets"}) window.tell({ToApp::activate, id});
  CHECK(window.has("settings.offer.either-pair"));
  CHECK_FALSE(window.has("settings.offer.suited-pair"));
}
