#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("a reload at any moment resumes the same round, and goes on to the same record") {
  const Attributes options{{"table", "big"}, {"seed", "11"}, {"chips", "1000"}};
  Visitor steady(options);
  steady.send("bet tie 5");
  std::string saved = steady.saved();
  const auto move = [](Visitor& visitor) {
    if (visitor.wait()) return;
    visitor.send(visitor.view().dealing ? "turn" : "bet banker 100; deal");
  };
  while (steady.view().rounds < 4) {
    Visitor reloaded(options, saved);
    REQUIRE(reloaded.game.play().session().table() == steady.game.play().session().table());
    move(steady);
    move(reloaded);
    saved = reloaded.saved();
    REQUIRE(saved == steady.saved());
  }
}

TEST_CASE("a game that load() took up is found again, whatever the options say of chips") {
  Visitor source(Attributes{{"seed", "1"}, {"chips", "500"}});
  source.send("bet player 5; deal; finish");
  const Attributes options{{"embedded", "1"}, {"chips", "100"}};
  Visitor before(options);
  before.request(HostRequest::load, source.request(HostRequest::record).body);
  Visitor after(options, before.saved());
  CHECK(after.view() == source.view());
}

TEST_CASE("a bad option and then a good one keeps the game, and the dealer waits meanwhile") {
  Attributes options{{"embedded", "1"}, {"chips", "100"}};
  Visitor visitor(options);
  visitor.send("bet player 5; deal; finish; deal");
  const View before = visitor.view();
  options["felt"] = "blurple";
  visitor.start(options);
  REQUIRE(mentions(visitor.game.failure(), "felt"));
  visitor.wait_until_idle();
  options["felt"] = "#123456";
  visitor.start(options);
  CHECK(visitor.game.failure().empty());
  CHECK(visitor.view() == before);
}

TEST_CASE("load takes up a record in mid-round, and a bad one changes nothing") {
  Visitor source(Attributes{{"seed", "1"}, {"chips", "500"}});
  source.send("bet player 5; deal; finish; deal; next 5");
  const std::string record = source.request(HostRequest::record).body;
  Visitor visitor;
  CHECK(visitor.request(HostRequest::load, record).name == "ok");
  CHECK(visitor.request(HostRequest::record).body == record);
  CHECK(visitor.saved() == source.saved());
  CHECK(visitor.request(HostRequest::load, record.substr(0, record.size() / 2)).name == "error");
  CHECK(visitor.request(HostRequest::record).body == record);
}

TEST_CASE("preferences of format 1 are read whole") {
  const std::string frozen =
      "natural-nine-preferences 1\ntheme contrast\nspeed fast\nsound off\nwin-bar on\nletter-keys off\n";
  const Visitor visitor({}, {}, frozen);
  CHECK(visitor.game.preferences() == Preferences{ThemeChoice::contrast, Speed::fast, false, true, false});
  CHECK(to_text(visitor.game.preferences()) == frozen);
}

TEST_CASE("a speed that only the address asked for is not stored") {
  Visitor visitor(Attributes{{"speed", "instant"}});
  Preferences preferences = visitor.game.preferences();
  preferences.sound = false;
  visitor.game.set_preferences(preferences);
  CHECK(read_preferences(visitor.heard(ToHost::store).back().body) == Preferences{.sound = false});
}

TEST_CASE("a preference from another tab is taken up and kept, unless the address fixes it") {
  Visitor visitor(Attributes{{"speed", "instant"}});
  const Preferences theirs{.theme = ThemeChoice::light, .speed = Speed::slow};
  visitor.app.receive({ToApp::stored, Store::preferences, to_text(theirs)});
  Preferences mine = visitor.game.preferences();
  CHECK(mine == Preferences{.theme = ThemeChoice::light, .speed = Speed::instant});
  mine.sound = false;
  visitor.game.set_preferences(mine);
  CHECK(read_preferences(visitor.heard(ToHost::store).back().body) ==
        Preferences{.theme = ThemeChoice::light, .speed = Speed::slow, .sound = false});
}
