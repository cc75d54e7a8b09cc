#include "ui/headless.hpp"

using namespace baccarat;
using namespace baccarat::ui;
using test::Headless;

namespace {

std::map<std::string, std::string> big_table() {
  return {{"cards", "9H 8C 2S 7D 4D 2H"}, {"chips", "1000"}, {"table", "big"}};
}

bool face_down(const Headless& window) {
  return window.node("hand.player").name.starts_with("Player: a card face down");
}

}  // namespace

TEST_CASE("a short pull lets the card lie down again, and a long one turns it, from any edge or corner") {
  for (const Point edge :
       std::initializer_list<Point>{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}) {
    Headless window(1280, 800, big_table());
    window.send("bet player 500; deal");
    const Rect card = window.node("card.player1").rect;
    const Point out{edge.x * card.w * 0.45F, edge.y * card.h * 0.45F};
    window.drag(card.centre() + out, card.centre() + out * 0.3F);
    CHECK(face_down(window));
    window.drag(card.centre() + out, card.centre() - out * 1.4F);
    CHECK_FALSE(face_down(window));
  }
}

TEST_CASE("a tap turns a card at once") {
  Headless window(390, 844, big_table());
  window.send("bet player 500; deal");
  window.click("card.player1");
  CHECK_FALSE(face_down(window));
}

TEST_CASE("a dialog hides the table from pointer, keys and assistive technology") {
  Headless window(1280, 800, {{"chips", "100"}});
  const Point spot = window.node("spot.player-pair").rect.centre();
  window.click("shell.menu");
  CHECK_FALSE(window.has("spot.player"));
  window.tell({ToApp::key, "b"});
  window.tell({ToApp::activate, "spot.tie"});
  window.drag(spot, spot);
  CHECK(window.node("shell.buy").name.ends_with(" 100"));
}

TEST_CASE("reduced motion takes fewer frames for the same round") {
  const auto frames = [](const char* reduced) {
    Headless window(1280, 800, {{"seed", "1"}});
    window.tell({ToApp::system, SystemSetting::reduced_motion, reduced});
    window.window().receive({ToApp::activate, "play.watch"});
    return window.settle();
  };
  CHECK(frames("1") * 2 < frames("0"));
}

TEST_CASE("the press that opens a dialog from another does not close it") {
  Headless window(320, 568, big_table());
  window.click("shell.menu");
  window.click("menu.settings");
  CHECK(window.has("settings"));
}

TEST_CASE("a newcomer is told what the game is, until they sit down or the table is embedded") {
  {
    Headless window(320, 568);
    window.click("welcome.learn");
    CHECK(window.has("course.counting"));
  }
  {
    Headless window(320, 568);
    window.click("play.primary");
    CHECK_FALSE(window.has("welcome.learn"));
  }
  CHECK_FALSE(Headless(320, 568, {{"embedded", "1"}}).has("welcome.learn"));
}

TEST_CASE("changing tables in the middle of a shoe asks first") {
  auto options = big_table();
  options["cards"] += " 9H 8C 2S 7D 4D 2H";
  Headless window(1280, 800, options);
  window.send("bet banker 500; deal; finish");
  const auto choose = [&window](const char* table) {
    window.click("shell.tables");
    window.click(table);
  };
  choose("tables.mini");
  window.click("move.stay");
  CHECK(window.node("shell.buy").name.ends_with(" 1,500"));
  choose("tables.mini");
  window.click("move.go");
  CHECK(window.node("shell.buy").name.ends_with(" 1,475"));
  CHECK_FALSE(window.has("seats"));
  choose("tables.big");
  CHECK(window.has("seats"));
}

TEST_CASE("Tables leads from any tab to a house and back, and keeps rules that the person set") {
  Headless window(390, 664, {{"chips", "1000"}, {"speed", "instant"}});
  const Settings& settings = window.app().game.play().view().settings;
  for (const char* id : {"tab.odds", "shell.tables", "tables.macau"}) window.click(id);
  CHECK(window.has("spot.player"));
  CHECK(settings.rules.set == RuleSet::half_on_six);
  window.click("shell.tables");
  CHECK(window.node("tables.macau").selected);
  window.click("tables.mini");
  CHECK(settings == Settings{});
  window.send("table tie=9");
  for (const char* id : {"shell.tables", "tables.big"}) window.click(id);
  CHECK(settings.kind == TableKind::big);
  CHECK(settings.rules.tie_pays == 9);
}

TEST_CASE("Tables opens the tournament, and leads back to the game") {
  Headless window(390, 664, {{"chips", "1000"}, {"speed", "instant"}});
  window.send("bet tie 5");
  for (const char* id : {"shell.tables", "tables.tournament"}) window.click(id);
  CHECK(window.app().game.front() == Mode::tournament);
  for (const char* id : {"shell.tables", "tables.carry-on"}) window.click(id);
  CHECK(window.node("shell.buy").name.ends_with(" 995"));
}

TEST_CASE("the header counts the visit and not the chips bought, and only at the table") {
  Headless window(390, 664, {{"cards", "9 7 K K 9 7 K K"}, {"chips", "500"}, {"speed", "instant"}});
  CHECK_FALSE(window.has("shell.visit"));
  window.send("bet banker 400; deal; buy 1000");
  CHECK(window.node("shell.buy").name.ends_with(" 1,100"));
  CHECK(window.node("shell.visit").name == "−400 this visit");
  for (const char* tab : {"tab.learn", "tab.score", "tab.odds", "tab.replay"}) {
    window.click(tab);
    CHECK_FALSE(window.has("shell.buy"));
  }
}

TEST_CASE("a shoe's summary leads to Replay, to leaving, or to the next shoe") {
  Headless window(390, 664, {{"decks", "1"}, {"seed", "2"}, {"chips", "500"}, {"speed", "instant"}});
  while (!window.has("ending")) window.send("bet player 5; deal");
  SUBCASE("Replay, and it is still there afterwards") {
    window.click("ending.replay");
    CHECK(window.app().game.tab() == Tab::replay);
    window.click("tab.play");
    CHECK(window.has("ending"));
  }
  SUBCASE("leaving") {
    for (const char* id : {"ending.leave", "leave.go", "visit.close"}) window.click(id);
    CHECK(window.has("cash.0"));
  }
  SUBCASE("the next shoe") {
    window.click("ending.next");
    CHECK(window.app().game.play().view().shoe.number == 2);
    CHECK(window.has("spot.player"));
  }
}
