#include <fstream>
#include <sstream>

#include "app/saves/merged_store.hpp"
#include "app/visitor.hpp"
#include "tournament/advice.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

using HeatPhase = TournamentMode::Phase;

// A visitor whose browser has that text stored.
struct Contestant : Visitor {
  explicit Contestant(const Attributes& options, const std::string& stored = {}) {
    app.receive({ToApp::saved_list, Storage::ok, "[]"});
    app.receive({ToApp::stored, Store::tournaments, stored});
    start(options);
  }

  std::string state() { return request(HostRequest::state).body; }
  std::string refusal(const std::string& command) {
    const std::string before = state();
    const Outgoing reply = request(HostRequest::send, command);
    CHECK(reply.is(Reply::error));
    CHECK(state() == before);
    return reply.body;
  }

  std::string stored() {
    const auto writes = heard(ToHost::store);
    return writes.empty() ? "" : writes.back().body;
  }

  void take_advice() {
    mode.hurry();
    mode.lay_out(advise(mode.played().heat().seen_by(home_seat), mode.played().chances(), home_seat).wager);
    mode.press_main();
    wait_until_idle();
  }

  TournamentMode& mode = model<TournamentMode>(app);
};

Attributes challenge(int seed, const char* speed = "normal") {
  return {{"mode", "tournament"}, {"seed", std::to_string(seed)}, {"speed", speed}};
}

std::string sample_tournaments() {
  std::ostringstream text;
  text << std::ifstream(NATURAL_NINE_SOURCE_DIR "/tests/app/samples/tournaments-v1.txt").rdbuf();
  return text.str();
}

}  // namespace

TEST_CASE("a page plays a heat with bet and deal, and may bet as soon as a round is over") {
  for (const char* speed : {"instant", "normal"}) {
    Contestant page(challenge(7, speed));
    CHECK(mentions(page.state(),
                   R"("hand":1,"hands":18,"play_off":false,"done":false,"standings":[{"seat":1,)"));
    for (std::size_t hand = 1; hand <= 18; ++hand) {
      CHECK(mentions(page.state(), R"("done":false)"));
      page.send("bet banker 60; bet banker 40; deal");
      while (page.heard(ToHost::event).size() < hand) REQUIRE(page.wait());
    }
    CHECK(mentions(page.state(), R"("hand":18,"hands":18,"play_off":false,"done":true)"));
    CHECK(page.refusal("bet banker 100") == "This heat is over.");

    Contestant other(challenge(8));
    CHECK(other.request(HostRequest::load, page.request(HostRequest::record).body).is(Reply::ok));
    CHECK(other.mode.played().heat().standings() == page.mode.played().heat().standings());
  }
}

TEST_CASE("a tournament refuses with the cause, and changes nothing") {
  Contestant page(challenge(7));
  CHECK(page.refusal("deal") == "Seat 4 must bet before the deal.");
  CHECK(page.refusal("bet banker 10001") == "That is more than the 10,000 you have left to bet.");
  CHECK(page.refusal("bet player-pair 100") == "This table does not offer Player pair.");
  for (const char* command : {"bet banker 100.50", "bet banker 0", "bet banker", "undo", "finish", "next"})
    page.refusal(command);
  for (const char* command : {"buy 100", "seat 2 bet tie 100", "shuffle seed=1", "", "fold"})
    CHECK(mentions(page.refusal(command), "is not a command of a tournament"));
  page.send("bet tie 50");
  CHECK(page.refusal("deal") == "The least I can take on Tie is 100.");
  CHECK(mentions(page.refusal("bet banker 100"), "yours is on Tie"));
  page.send("undo; secret; bet banker 100; deal");
  CHECK(page.refusal("clear") == "Your bet is made, and it is final.");
  page.send("finish");
  CHECK(mentions(page.refusal("secret"), "has been used"));
  const std::string before = page.state();
  CHECK(page.request(HostRequest::load, "natural-nine-record 1\nend\n").body ==
        "This record is not of a tournament.");
  CHECK(page.state() == before);
}

TEST_CASE("a reload finds a tournament at the same bet and the same card") {
  Contestant first(challenge(7));
  CHECK(first.stored().empty());
  const auto check_reload = [&first] {
    Contestant second(challenge(7), first.stored());
    CHECK(second.state() == first.state());
    CHECK(second.mode.hands() == first.mode.hands());
  };
  first.mode.press_main();
  while (first.wait()) check_reload();
  first.send("bet tie 300; secret");
  check_reload();
  first.send("deal");
  for (; first.mode.phase() != HeatPhase::result; first.wait()) check_reload();
}

TEST_CASE("chips move with a press on another spot, and stop at the whole stack") {
  Contestant person(challenge(7));
  person.mode.press_main();
  for (const char* key : {"1", "p", "3", "p", "b"}) CHECK(person.mode.press_key(key));
  CHECK(person.mode.coming_bet() == tournament::Wager{Winner::banker, Money::whole(600)});
  for (const char* key : {"5", "b", "b", "b"}) person.mode.press_key(key);
  CHECK(person.mode.coming_bet().stake == Money::whole(10'000));
  person.mode.press_key("u");
  CHECK(person.mode.coming_bet().stake == Money::whole(5600));
  CHECK(
      mentions(person.heard(ToHost::announce).back().body, "5,600 on Banker. On the bets in view, you are"));
}

TEST_CASE("someone who loses all sees that hand, and then the final standings") {
  Contestant person(challenge(7));
  while (!person.mode.played().heat().is_done()) {
    person.send("bet tie " + to_text(person.mode.played().heat().standing(home_seat).chips) +
                "; deal; finish");
  }
  CHECK(person.mode.tip() == "You have no chips left.");
  CHECK(person.mode.board().hand < person.mode.played().heat().hand());
  person.wait_until_idle();
  CHECK(person.mode.call() == "You finish 7th. Your tournament is over.");
  CHECK(person.mode.best_text() == "Best so far: Heat, 7th with 0.");
}

TEST_CASE(
    "the best result is kept through worse ones, and a challenge leaves a person's own tournament alone") {
  Contestant person(Attributes{{"speed", "instant"}});
  person.mode.open();
  const auto finish = [](Contestant& entrant) {
    while (entrant.mode.phase() != HeatPhase::summary) entrant.take_advice();
  };
  for (finish(person); !person.mode.played().can_go_on(); finish(person)) person.mode.press_main();
  const std::string best = person.mode.best_text();
  person.mode.press_main();
  person.take_advice();
  const std::string own = person.mode.played().record();

  Contestant friend_of(challenge(7, "instant"), person.stored());
  CHECK(friend_of.mode.phase() == HeatPhase::welcome);
  while (!friend_of.mode.played().heat().is_done())
    friend_of.send("bet tie " + to_text(friend_of.mode.played().heat().standing(home_seat).chips) + "; deal");
  CHECK(friend_of.mode.best_text() == best);
  friend_of.mode.share_challenge();
  CHECK(friend_of.heard(ToHost::share).back().body == "?mode=tournament&seed=7");
  friend_of.mode.press_main();
  CHECK(friend_of.mode.played().record() == own);
  CHECK(friend_of.heard(ToHost::place).back().name == "play/tournament");
}

TEST_CASE("a tournament stands over the Play tab, and Back and Forward leave it and return") {
  Contestant person({});
  person.mode.open();
  person.game.go_to(Tab::learn);
  CHECK(person.game.front() == Mode::lesson);
  person.game.go_to(Tab::play);
  CHECK(person.heard(ToHost::place).back().name == "play/tournament");
  person.app.receive({ToApp::go, "play"});
  CHECK(person.game.front() == Mode::play);
  person.app.receive({ToApp::go, "play/tournament"});
  CHECK(person.game.front() == Mode::tournament);
}

TEST_CASE("a second tab catches up with a tournament") {
  Contestant one(challenge(7, "instant"));
  Contestant other(challenge(7, "instant"));
  one.send("bet player 500; deal");
  other.app.receive({ToApp::stored, Store::tournaments, one.stored()});
  CHECK(other.state() == one.state());
  CHECK(other.stored().empty());

  Contestant third(challenge(8, "instant"));
  third.send("bet player 500; deal");
  const std::string joined = *merged_store(Store::tournaments, "", one.stored(), third.stored());
  CHECK(Contestant(challenge(7), joined).state() == one.state());
  CHECK(Contestant(challenge(8), joined).state() == third.state());
}

TEST_CASE("stored tournaments of version 1 open, a damaged one is kept, and a newer store is left alone") {
  Contestant person(challenge(7), sample_tournaments());
  CHECK(person.mode.best_text() == "Best so far: Semi-final, 3rd with 11,400.");
  CHECK(person.mode.laid_out() == tournament::Wager{Winner::banker, Money::whole(1200), true});
  CHECK(person.mode.played().heat().hand() == 2);

  std::string damaged = sample_tournaments();
  damaged.replace(damaged.find("winner"), 6, "winer");
  Contestant unlucky(challenge(7), damaged);
  CHECK(mentions(unlucky.mode.damage(), "could not be opened"));
  unlucky.send("bet tie 100");
  CHECK(mentions(unlucky.stored(), "winer"));

  Contestant later(challenge(7), "natural-nine-tournaments 2\n");
  later.send("bet tie 100; deal");
  CHECK(later.stored().empty());
}
