#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("a reload at any moment resumes the same round, and goes on to the same record") {
  const Attributes options{{"table", "big"}, {"seed", "11"}, {"chips", "1000"}};
  Visitor steady(options);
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

TEST_CASE("other options take effect on a saved game without losing it") {
  Visitor first(Attributes{{"seed", "1"}, {"chips", "500"}});
  first.send("bet player 5; deal; next 2");
  Visitor second(Attributes{{"cards", "9H 8C KS KD"}}, first.saved());
  second.send("deal; finish");
  CHECK(second.view().finished_round == dealt("9H 8C KS KD"));
  CHECK(second.view().rounds == 2);
}

TEST_CASE("a damaged save is set aside before anything is written") {
  Visitor good(Attributes{{"seed", "1"}, {"chips", "500"}, {"speed", "instant"}});
  good.send("bet player 5; deal");
  std::string edited = good.saved();
  edited.replace(edited.find("buy 500"), 7, "buy 900");
  for (const std::string& damaged :
       {edited, std::string("x"), good.saved() + "next 3\n", std::string("natural-nine-record 2\n")}) {
    App app(1);
    Game& game = app.game;
    app.receive({ToApp::stored, Store::game, damaged});
    app.receive({ToApp::start});
    CHECK(game.take_messages().front().topic == ToHost::save_damaged);
    CHECK(game.keeps_damaged_save());
    CHECK(game.play().view().rounds == 0);
  }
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
