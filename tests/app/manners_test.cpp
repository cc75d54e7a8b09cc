#include "app/play/table_changes.hpp"
#include "app/play/tray.hpp"
#include "app/visitor.hpp"

using namespace baccarat;
using test::Attributes;
using test::mentions;
using test::Visitor;

namespace {

// Banker wins the first round, which leaves 25 in the commission box.
Attributes big_table(const char* speed = "instant") {
  return {{"cards", "9H 8C 2S 7D 4D 2H 9H 8C 2S 7D 4D 2H"},
          {"chips", "1000"},
          {"table", "big"},
          {"speed", speed}};
}

void win_on_banker(Visitor& visitor) {
  visitor.send("bet banker 500; deal; finish");
  REQUIRE(visitor.view().seat(home_seat).owed == Money::whole(25));
}

Settings with(const Visitor& visitor, std::string_view options) {
  return *with_options(visitor.view().settings, options);
}

std::string tray_at(const std::string& limits) {
  std::string text;
  for (const Money chip : chips_for(*with_options({}, "limits=" + limits))) append_part(text, to_text(chip));
  return text;
}

}  // namespace

TEST_CASE("tapping too early holds up a deal once, however long it goes on") {
  const auto tenths_until_my_turn = [](bool taps) {
    Visitor visitor(big_table("normal"));
    visitor.send("bet banker 500; deal");
    int tenths = 0;
    for (; !test::model<PlayMode>(visitor.app).controls().is_my_turn() && tenths < 1000; ++tenths) {
      if (taps) test::model<PlayMode>(visitor.app).controls().perform(Intent::turn);
      visitor.app.advance(tenths * 0.1, 0.1F);
    }
    return tenths;
  };
  CHECK(tenths_until_my_turn(true) > tenths_until_my_turn(false));
  CHECK(tenths_until_my_turn(true) <= tenths_until_my_turn(false) + 27);
}

TEST_CASE("a dealer who is waiting declines each time") {
  Visitor visitor(big_table());
  for (int times = 1; times <= 2; ++times) {
    CHECK(visitor.request(HostRequest::send, "bet tie 501").is(Reply::error));
    CHECK(std::ssize(visitor.heard(ToHost::announce)) == times);
  }
}

TEST_CASE("whatever ends a shoe or a visit asks first, and then says that it has collected the commission") {
  Visitor visitor(big_table());
  win_on_banker(visitor);
  Game& game = visitor.game;
  std::function<void()> offer;
  SUBCASE("a new shoe") {
    offer = [&] { offer_new_shoe(game); };
  }
  SUBCASE("other decks") {
    offer = [&] { offer_settings(game, with(visitor, "decks=6")); };
  }
  SUBCASE("the other table") {
    offer = [&] { offer_settings(game, with(visitor, "mini")); };
  }

  const View before = visitor.view();
  offer();
  CHECK(mentions(test::must(game.confirmer().pending()).effect, "25 commission"));
  game.confirmer().answer(false);
  CHECK(visitor.view() == before);

  offer();
  game.confirmer().answer(true);
  CHECK(visitor.view().shoe.results.empty());
  CHECK(visitor.call().starts_with("Your 25 commission is collected."));
  const auto says_so = [](const Outgoing& said) {
    return mentions(said.body, "Your 25 commission is collected.");
  };
  CHECK(std::ranges::count_if(visitor.heard(ToHost::announce), says_so) == 1);
  visitor.send("bet tie 5");
  CHECK_FALSE(mentions(visitor.call(), "commission"));

  offer_new_shoe(game);
  CHECK_FALSE(game.confirmer().pending());
}

TEST_CASE("leaving asks first, and its account outlasts reloads until it is dismissed") {
  Visitor visitor(big_table());
  win_on_banker(visitor);
  offer_to_leave(visitor.game);
  CHECK(visitor.view().seat(home_seat).taken);
  visitor.game.confirmer().answer(true);
  const Visit visit = test::must(visitor.game.play().session().ended_visit());

  Visitor reloaded(big_table(), visitor.saved());
  Session& session = reloaded.game.play().session();
  CHECK(session.ended_visit() == visit);
  session.dismiss_visit();
  CHECK_FALSE(Visitor(big_table(), reloaded.saved()).game.play().session().ended_visit());

  reloaded.send("buy 100; leave");
  CHECK(Visitor(big_table(), reloaded.saved()).game.play().session().ended_visit());
  reloaded.send("buy 100");
  CHECK_FALSE(Visitor(big_table(), reloaded.saved()).game.play().session().ended_visit());
}

TEST_CASE("chips under the minimum are not called none") {
  Visitor visitor(Attributes{{"chips", "75"}});
  visitor.send("table limits=100-25000");
  CHECK(visitor.game.play().tip().starts_with("Your 75 is under this table’s minimum of 100."));
}

TEST_CASE("the tray holds the chips that the limits leave a use for") {
  CHECK(tray_at("1-100") == "1 5 25 100");
  CHECK(tray_at("5-500") == "1 5 25 100 500");
  CHECK(tray_at("25-5000") == "25 100 500 1000 5000");
  CHECK(tray_at("100-25000") == "25 100 500 1000 5000");
  CHECK(tray_at("1-25000") == "1 5 25 100 500");
  CHECK(tray_at("7-9") == "7");
  CHECK(tray_at("0.25-0.75") == "0.25");
}

TEST_CASE("after any change of limits, one tap makes a bet that the dealer takes") {
  Visitor visitor(Attributes{{"chips", "100000"}, {"speed", "instant"}, {"seed", "1"}});
  Controls& controls = test::model<PlayMode>(visitor.app).controls();
  for (const std::string limits :
       {"100-25000", "1-100", "25-5000", "7-9", "5-500", "0.25-0.75", "20000-30000"}) {
    CAPTURE(limits);
    visitor.send("table limits=" + limits);
    controls.bet(Bet::tie);
    CHECK(visitor.view().seat(home_seat).bets[Bet::tie]);
    visitor.send("deal");
    controls.press_key("5");
    controls.press_key("1");
  }
}

TEST_CASE("a bet that cannot win is declined, and a record that has one still opens") {
  Visitor visitor(Attributes{{"chips", "100"}, {"decks", "1"}, {"seed", "1"}});
  visitor.send("table side-bets=suited-pair");
  CHECK(visitor.request(HostRequest::send, "bet suited-pair 5").body ==
        "This table does not offer Suited pair.");
  Session& session = visitor.game.play().session();
  REQUIRE_FALSE(session.apply(*parse_command("bet suited-pair 5")).refusal);
  CHECK(Visitor().request(HostRequest::load, session.record()).is(Reply::ok));
}
