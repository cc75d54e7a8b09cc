#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("a bad option is named, and nothing is dealt") {
  const Attributes bad{{"mode", "poker"},        {"cards", "9H 8C 2S"}, {"seed", "-1"},
                       {"rules", "house"},       {"decks", "9"},        {"chips", "1,000"},
                       {"table", "midi"},        {"theme", "pink"},     {"speed", "warp"},
                       {"felt", "#12"},          {"accent", "gold!"},   {"road", "high"},
                       {"side-bets", "dragon-9"}};
  for (const auto& option : bad) {
    Visitor visitor(Attributes{option});
    CHECK(mentions(visitor.game.failure(), "\"" + option.first + "\""));
    CHECK(mentions(visitor.heard(ToHost::event).back().body, R"("attribute":")" + option.first));
    CHECK(visitor.request(HostRequest::send, "deal").name == "error");
    visitor.start({});
    CHECK(visitor.request(HostRequest::send, "deal").name == "ok");
  }
}

TEST_CASE("an embedded table starts again for new game options, and not for a new look") {
  Visitor visitor(Attributes{{"embedded", "1"}, {"chips", "100"}, {"speed", "instant"}});
  visitor.send("deal");
  visitor.start({{"embedded", "1"}, {"chips", "100"}, {"theme", "light"}});
  CHECK(visitor.view().rounds == 1);
  CHECK(visitor.game.theme() == ThemeChoice::light);
  visitor.start({{"embedded", "1"}, {"chips", "200"}});
  CHECK(visitor.view().rounds == 0);
  CHECK(visitor.view().seat(home_seat).chips == Money::whole(200));
}

TEST_CASE("an embedded table makes no sound unasked") {
  Visitor guest(Attributes{{"embedded", "1"}});
  Visitor own;
  guest.send("buy 100");
  own.send("buy 100");
  CHECK(guest.heard(ToHost::sound).empty());
  CHECK(own.heard(ToHost::sound).size() == 1);
}

TEST_CASE("the theme follows the system until one is chosen") {
  Visitor visitor;
  visitor.app.receive({ToApp::system, SystemSetting::light, "1"});
  CHECK(visitor.game.theme() == ThemeChoice::light);
  visitor.app.receive({ToApp::system, SystemSetting::more_contrast, "1"});
  CHECK(visitor.game.theme() == ThemeChoice::contrast);
  visitor.game.set_preferences({.theme = ThemeChoice::dark});
  CHECK(visitor.game.theme() == ThemeChoice::dark);
}
