#include <algorithm>

#include "app/visitor.hpp"
#include "export/excerpt.hpp"
#include "rules/own_bets.hpp"
#include "tutor/bet_groups.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

const std::string two_bets =
    "baccarat-bets 1\nbet royal | Royal suit\npays 25 if player.suited and player.has K and player.wins\n"
    "bet unused\npays 8 if tie\n";

std::vector<std::string> found_by(std::string_view search) {
  std::vector<std::string> names;
  for (const BetGroup& group : side_bet_groups({}, search)) {
    for (const Bet bet : group.bets) names.emplace_back(name(bet));
  }
  return names;
}

}  // namespace

TEST_CASE("a page's own bets are on the table, at its pays, and the saved game needs no file") {
  for (const char* file_name : {"bets-source", "~last"}) {
    Visitor visitor;
    const Incoming file{ToApp::option, "bets-source", two_bets};
    if (file.name == file_name) visitor.app.receive(file);
    visitor.app.receive({ToApp::option, "pays", "Royal suit=30"});
    if (file.name != file_name) visitor.app.receive(file);
    visitor.start({{"cards", "KH 8C 9H KD"}});
    visitor.send("buy 1000;bet Royal suit 10;deal");
    visitor.wait_until_idle();
    CHECK(visitor.view().seat(home_seat).chips == Money::whole(1300));
    Visitor later({}, visitor.saved());
    CHECK(later.view() == visitor.view());
  }
  CHECK(mentions(Visitor(Attributes{{"bets-source", "baccarat-bets 1\nbet a\npays 1 if x"}}).game.failure(),
                 "Line 3"));
}

TEST_CASE("a page's own bets reach its other modes") {
  Visitor visitor({{"embedded", "1"}, {"mode", "odds"}, {"bets-source", two_bets}, {"bet", "Royal suit"}});
  CHECK(model<OddsDesk>(visitor.app).lone_bet() == bets_in(*take_up_bets(two_bets))[0]);
  CHECK(mentions(visitor.request(HostRequest::state).body, R"("royal":{"house_edge")"));
}

TEST_CASE("a link carries the definitions that it uses, and no others") {
  for (const std::string bet : {"royal", "banker"}) {
    Visitor visitor({{"bets-source", two_bets}, {"cards", "KH 8C 9H KD"}});
    visitor.send("buy 1000;bet " + bet + " 10;deal");
    visitor.wait_until_idle();
    history::Excerpt excerpt(1, 1);
    history::read_rounds(history::bytes_of(visitor.saved() + "end\n"), {}, excerpt);
    const std::string record = excerpt.take_record();
    CHECK(!mentions(record, "unused"));
    CHECK(mentions(record, "own-bets=") == (bet == "royal"));
    Visitor other;
    CHECK(other.request(HostRequest::load, record).name == "ok");
    CHECK(other.view().seat(home_seat).chips == visitor.view().seat(home_seat).chips);
  }
}

TEST_CASE("a bet is priced as it is typed, outlasts a reload half-written, and goes to the table") {
  const Attributes options{{"mode", "odds"}};
  Visitor visitor(options);
  BetWorkshop& workshop = model<OddsDesk>(visitor.app).workshop;
  workshop.open();
  REQUIRE(workshop.priced(8).returns());
  CHECK(workshop.priced(8).returns()->house_edge > 0);
  CHECK(workshop.priced(8).about_line(0) == "");

  workshop.change({.title = "Tie", .lines = {{"8", "tie"}, {"0", "player.pair an"}}});
  CHECK(!workshop.priced(8).returns());
  CHECK(mentions(workshop.priced(8).about_line(1), "\"an\""));
  workshop.take_to_table();
  CHECK(workshop.trouble() != "");
  CHECK(visitor.view().settings.rules.own_bets == OwnBets::none);

  Visitor later;
  later.app.receive({ToApp::tab_note, TabNote::bets, visitor.heard(ToHost::tab_note).back().body});
  later.start(options);
  CHECK(model<OddsDesk>(later.app).workshop.drafts() == workshop.drafts());

  workshop.change({.title = "Tie", .lines = {{"8", "tie"}}});
  CHECK(workshop.priced(8).returns()->house_edge == doctest::Approx(0.143596).epsilon(1e-6));
  workshop.download();
  const std::string file = visitor.heard(ToHost::download).back().body;
  workshop.take_to_table();
  CHECK(visitor.game.tab() == Tab::play);
  CHECK(to_text(visitor.view().settings.rules.own_bets) == file);
  visitor.send("buy 1000;bet my-tie 10");

  later.app.receive({ToApp::file, "my-bets.txt", two_bets});
  CHECK(model<OddsDesk>(later.app).workshop.drafts().size() == 3);
}

TEST_CASE("a file of bets opens under Odds, whichever mode the visit began in") {
  Visitor visitor;
  visitor.game.go_to(Tab::odds);
  visitor.app.receive({ToApp::file, "my-bets.txt", two_bets});
  CHECK(model<OddsDesk>(visitor.app).workshop.drafts().size() == 2);
  CHECK(visitor.game.tab() == Tab::odds);
}

TEST_CASE("a copy of any of our bets starts with our edge") {
  for (const Bet bet : all_bets) {
    const PricedDraft copy(draft_of(bet, {}), max_decks);
    REQUIRE_MESSAGE(copy.returns(), name(bet));
    CHECK(copy.returns()->house_edge == doctest::Approx(house_edges({})[bet]).epsilon(1e-12));
  }
}

TEST_CASE("the list of side bets has each once, and is searched by any of their names") {
  CHECK(found_by("").size() == all_bets.size() - winner_names.size());
  CHECK(found_by("dragon 7") == std::vector<std::string>{"three-card-seven"});
  CHECK(found_by("5 treas").size() == 5);
  CHECK(found_by("TIGER").size() == 3);
  CHECK(found_by("roulette").empty());
}

TEST_CASE("Odds follows the open scorecard, and keeps an infinite shoe through a reload") {
  const Attributes options{{"mode", "odds"}};
  Visitor visitor(options);
  OddsDesk& desk = model<OddsDesk>(visitor.app);
  const Scorecard card{.rules = {.decks = 6}, .rounds = {{dealt("9H 8C KS KD")}}};
  desk.scorecard = &card;
  desk.follow_live_shoe(true);
  CHECK(desk.shoe.shoe().size() == 6 * cards_per_deck - 4);
  desk.follow_live_shoe();
  desk.set_rules({.decks = infinite_decks});
  visitor.game.confirmer().answer(true);
  Visitor later;
  later.app.receive({ToApp::tab_note, TabNote::shoe, visitor.heard(ToHost::tab_note).back().body});
  later.start(options);
  CHECK(model<OddsDesk>(later.app).shoe.shoe().is_infinite());
  CHECK(mentions(Visitor(Attributes{{"decks", "infinite"}}).game.failure(), "1 to 8"));
}
