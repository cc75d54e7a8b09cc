#include <fstream>
#include <sstream>

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

std::string stored(Visitor& visitor) { return visitor.heard(ToHost::store).back().body; }
std::string results(Visitor& visitor) { return to_text(model<Scorekeeper>(visitor.app).card().results()); }

Visitor scorer() { return Visitor(Attributes{{"mode", "score"}}); }

void reopen(Visitor& visitor, const std::string& text) {
  visitor.app.receive({ToApp::stored, Store::scorecards, text});
  model<Scorekeeper>(visitor.app).start();
}

}  // namespace

TEST_CASE("a scorecard is stored at each tap, with its marks") {
  Visitor visitor = scorer();
  Scorekeeper& keeper = model<Scorekeeper>(visitor.app);
  keeper.pairs.banker = keeper.natural = true;
  visitor.send("banker");
  CHECK(mentions(stored(visitor), "noted winner banker pair banker natural\n"));
  visitor.send("tie");
  CHECK(stored(visitor).ends_with("noted winner tie\n"));

  Visitor later = scorer();
  reopen(later, stored(visitor));
  CHECK(model<Scorekeeper>(later.app).card() == keeper.card());
}

TEST_CASE("cards are asked for in dealing order, a third only when it is due") {
  Visitor visitor = scorer();
  Scorekeeper& keeper = model<Scorekeeper>(visitor.app);
  keeper.takes_cards = true;
  visitor.send("card 9; card 8; card 2; card 7");
  CHECK(keeper.prompt() == "Round 1: Player draws a third card");
  visitor.send("card 4");
  CHECK(keeper.prompt() == "Round 1: Banker draws a third card");
  visitor.send("card 2");
  CHECK(keeper.news().starts_with("Round 1: Banker wins"));
  visitor.send("card 9; card 2; card K; card 3");
  CHECK(results(visitor) == "BP");
  CHECK(keeper.card().results().back().natural);

  const Composition left = must(without(full_shoe(8), must(parse_cards("9 8 2 7 4 2 9 2 K 3"))));
  CHECK(must(keeper.odds()).by_winner == must(odds_of(left, {})).by_winner);
}

TEST_CASE("a card that the shoe no longer holds is refused, and nothing is lost") {
  Visitor visitor(Attributes{{"mode", "score"}, {"decks", "1"}});
  visitor.send("card 9; card 9; card K; card K; card 9; card 9; card Q; card Q");
  const Outgoing reply = visitor.request(HostRequest::send, "card 9");
  CHECK(reply.is(Reply::error));
  CHECK(mentions(reply.body, "one deck"));
  CHECK(results(visitor) == "TT");
  visitor.send("card 8; card 7; card J; card J");
  CHECK(results(visitor) == "TTP");

  // A round that is being corrected gives its own cards back, and no others.
  model<Scorekeeper>(visitor.app).correct(0);
  visitor.send("card 9; card 9");
  CHECK(visitor.request(HostRequest::send, "card 9").is(Reply::error));
  visitor.send("card 2; card K");
  CHECK(results(visitor) == "BTP");
}

TEST_CASE("however a correction ends, the next round's cards and the pad are as they were") {
  Visitor visitor = scorer();
  Scorekeeper& keeper = model<Scorekeeper>(visitor.app);
  keeper.takes_cards = keeper.natural = true;
  visitor.send("results BPBP; card 2; card 3");
  keeper.correct(2);
  CHECK(keeper.dealing().empty());
  SUBCASE("by a winner") { visitor.send("tie"); }
  SUBCASE("by cards") { visitor.send("card 9; card 5; undo; card 9; card K; card K"); }
  SUBCASE("and is undone") { visitor.send("card 9; card 9; card K; card K; undo"); }
  SUBCASE("by removal") { keeper.remove_round(); }
  SUBCASE("by a round before it") {
    keeper.correct(2, true);
    visitor.send("tie");
  }
  SUBCASE("by Cancel") {
    visitor.send("card 9");
    keeper.cancel_correction();
  }
  CHECK(keeper.dealing() == must(parse_cards("2 3")));
  CHECK(keeper.takes_cards);
  CHECK(keeper.natural);
  CHECK(mentions(stored(visitor), "dealing 2 3\n"));
}

TEST_CASE("any round can be corrected, removed or added, and each is undone") {
  Visitor visitor = scorer();
  Scorekeeper& keeper = model<Scorekeeper>(visitor.app);
  visitor.app.receive({ToApp::paste, "", "b p p, B T"});
  keeper.correct(1);
  visitor.send("banker");
  CHECK(results(visitor) == "BBPBT");
  keeper.correct(0, true);
  visitor.send("tie");
  keeper.correct(3);
  keeper.remove_round();
  CHECK(results(visitor) == "TBBBT");
  for (const char* before : {"TBBPBT", "BBPBT", "BPPBT", ""}) {
    visitor.send("undo");
    CHECK(results(visitor) == before);
  }
  CHECK(visitor.request(HostRequest::send, "results BPX").is(Reply::error));
}

TEST_CASE("a new shoe keeps the last, and Replay reads a scorecard's record and its link") {
  Visitor visitor = scorer();
  Scorekeeper& keeper = model<Scorekeeper>(visitor.app);
  visitor.send("name Table 8; results BP(n)T; card 9; card 8; card 2; card 7; card 4; card 2");
  keeper.share();
  for (const std::string& file : {record_of(keeper.card()), visitor.heard(ToHost::share).back().body}) {
    model<ReplayMode>(visitor.app).viewer.open("", file);
    visitor.serve();
    CHECK(model<ReplayMode>(visitor.app).viewer.timeline().rounds() == 4);
    CHECK(model<ReplayMode>(visitor.app).viewer.timeline().problems() == 0);
  }
  visitor.send("new shoe; player");
  REQUIRE(keeper.saved().size() == 2);
  CHECK(title_of(keeper.saved().front()) == "Table 8");
}

TEST_CASE("after a reload Undo says that it takes off the last round, and Back leaves a correction") {
  Visitor visitor = scorer();
  visitor.send("banker; player; tie");
  CHECK_FALSE(model<Scorekeeper>(visitor.app).undo_removes_round());
  Visitor later = scorer();
  reopen(later, stored(visitor));
  Scorekeeper& keeper = model<Scorekeeper>(later.app);
  CHECK(keeper.undo_removes_round());
  keeper.undo();
  CHECK(keeper.news() == "Round 3 is removed.");

  const std::string before = later.heard(ToHost::place).back().name;
  keeper.correct(0);
  CHECK(later.heard(ToHost::place).back().name != before);
  later.app.receive({ToApp::go, before});
  CHECK_FALSE(keeper.correction().has_value());
  CHECK(results(later) == "BP");
}

TEST_CASE("a scorecard with no name keeps the time of its first round") {
  Visitor visitor = scorer();
  const auto at_minute = [&](std::int64_t minute, std::string_view commands) {
    visitor.app.receive({ToApp::clock, "0", std::to_string(1'798'190'000'000 + minute * 60'000)});
    visitor.send(commands);
    return title_of(model<Scorekeeper>(visitor.app).card());
  };
  const std::string first = at_minute(0, "banker");
  CHECK(at_minute(40, "player") == first);
  at_minute(50, "new shoe");
  CHECK(at_minute(60, "tie") == date_text({1'798'190'000'000 + 3'600'000, 0}));
}

TEST_CASE("scorecards of version 1 open whole") {
  std::ostringstream text;
  text << std::ifstream(NATURAL_NINE_SOURCE_DIR "/tests/app/samples/scorecards-v1.txt").rdbuf();
  Visitor visitor = scorer();
  reopen(visitor, text.str());
  const Scorecard& card = model<Scorekeeper>(visitor.app).card();
  CHECK(card.name == "Friday at table 8");
  CHECK(card.begun_at == WallTime{1'798'190'000'000, 480});
  CHECK(results(visitor) == "BPB");
  CHECK(card.results()[0].natural);
  CHECK(card.results()[1].pair.player);
  CHECK(model<Scorekeeper>(visitor.app).prompt() == "Round 4: Player’s second card");
}

TEST_CASE("a scorecard whose time is past any clock's is damaged, and stays as it was") {
  const std::string text = "natural-nine-scorecards 1\nscorecard 5 17981900098190000001 1440\n";
  CHECK(to_text(read_scorecards(text).value()) == text);
}

TEST_CASE("a damaged scorecard is kept as it was, and a newer store is left alone") {
  const std::string damaged = "scorecard 5 1 1440\nnoted winner bankr\n";
  Visitor visitor = scorer();
  reopen(visitor, "natural-nine-scorecards 1\n" + damaged);
  visitor.send("player");
  CHECK(mentions(stored(visitor), damaged));

  Visitor older = scorer();
  reopen(older, "natural-nine-scorecards 2\n");
  older.send("player");
  CHECK(older.heard(ToHost::store).empty());
  CHECK(mentions(model<Scorekeeper>(older.app).notice(), "newer version"));
}
