// Every mode from its options to its end, through App alone.

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

const std::string history_file = "Player,Banker\n9 2 4,8 7 2\n2 K 6,6 K 3\n";

Attributes embedded_mode(Mode mode) {
  Attributes options{{"mode", std::string(name(mode))}, {"embedded", "1"}, {"seed", "3"}};
  if (mode == Mode::hand) options["cards"] = "9H 8C 2S 7D 4D 2H";
  if (mode == Mode::lesson) options["lesson"] = "counting";
  if (mode == Mode::roads) options["results"] = "BPT";
  if (mode == Mode::drill) options["drill"] = "draw";
  if (mode == Mode::replay) options["source"] = history_file;
  return options;
}

std::string state_of(Visitor& visitor) { return visitor.request(HostRequest::state).body; }

}  // namespace

TEST_CASE("each mode opens its own tab, and answers every request with one reply") {
  for (const ModeInfo& row : modes) {
    const Mode mode = row.mode;
    INFO(std::string(name(mode)));
    Visitor visitor(embedded_mode(mode));
    visitor.serve();
    CHECK(visitor.game.failure().empty());
    CHECK(visitor.game.tab() == row.tab);
    CHECK(visitor.game.front() == mode);
    CHECK(state_of(visitor).starts_with(R"({"mode":")" + std::string(name(mode))));
    for (const std::string_view request : spellings<HostRequest>) {
      const std::size_t replies = visitor.heard(ToHost::reply).size();
      visitor.app.receive({ToApp::request, std::string(request), "nonsense"});
      visitor.serve();
      CHECK(visitor.heard(ToHost::reply).size() == replies + 1);
    }
  }
}

TEST_CASE("one table goes through every mode in turn, and each begins as it would alone") {
  Visitor traveller(embedded_mode(Mode::odds));
  for (const ModeInfo& row : modes) {
    const Attributes options = embedded_mode(row.mode);
    Visitor newcomer(options);
    traveller.start(options);
    newcomer.serve();
    traveller.serve();
    CHECK(state_of(traveller) == state_of(newcomer));
  }
}

template <class M>
concept IsReachedWithoutGate = requires(App& app) {
  app.models.get<M>();
};
static_assert(IsReachedWithoutGate<HandMode> && !IsReachedWithoutGate<Learn>);

TEST_CASE("only the first download's modes can be reached early, and a late one begins as it would have") {
  for (const ModeInfo& row : modes) {
    INFO(std::string(row.name));
    Visitor punctual(embedded_mode(row.mode));
    Visitor late(embedded_mode(row.mode == Mode::chart ? Mode::roads : Mode::chart));
    late.app.receive({ToApp::rest, Rest::absent});
    late.start(embedded_mode(row.mode));
    bool is_reached = false;
    CHECK(late.app.models.with(row.mode, [&](const auto&) { is_reached = true; }) ==
          (row.download == Download::first));
    CHECK(is_reached == (row.download == Download::first));
    late.app.receive({ToApp::rest, Rest::arrived});
    punctual.serve();
    late.serve();
    CHECK(state_of(late) == state_of(punctual));
  }
}

TEST_CASE("a worked hand stands over the Learn tab, and Back and Forward leave it and return") {
  Visitor visitor(Attributes{{"mode", "hand"}, {"cards", "9H 8C 2S 7D 4D 2H"}});
  const auto place = [&visitor] { return visitor.heard(ToHost::place).back().name; };
  CHECK(place() == "learn/open");
  visitor.app.receive({ToApp::go, "odds"});
  visitor.game.go_to(Tab::learn);
  CHECK(visitor.game.front() == Mode::hand);
  visitor.app.receive({ToApp::go, "learn"});
  CHECK(visitor.game.front() == Mode::lesson);
  CHECK(place() == "learn");
  visitor.app.receive({ToApp::go, "learn/open"});
  CHECK(visitor.game.front() == Mode::hand);
  CHECK(place() == "learn/open");
}

TEST_CASE("a drill is answered by the values that state() gives") {
  Visitor visitor(embedded_mode(Mode::drill));
  CHECK(mentions(state_of(visitor), R"("choices":["Draws","Stands"])"));
  visitor.send("choose Draws");
  CHECK(mentions(state_of(visitor), R"("answered":1)"));
}

TEST_CASE("only the tab in front moves") {
  Visitor visitor(Attributes{{"seed", "1"}});
  visitor.send("deal");
  visitor.app.receive({ToApp::file, "hands.csv", history_file});
  visitor.serve();
  REQUIRE(visitor.game.tab() == Tab::replay);
  model<ReplayMode>(visitor.app).viewer.playback.set_playing(true);
  visitor.wait_until_idle();
  CHECK(model<ReplayMode>(visitor.app).viewer.playback.at_end());
  CHECK(visitor.view().dealing);
  visitor.game.go_to(Tab::play);
  visitor.wait_until_idle();
  CHECK(visitor.view().rounds == 1);
}

TEST_CASE("the Odds tab follows the table's shoe, and its jobs do not cross with a replay's") {
  Visitor visitor(Attributes{{"seed", "7"}, {"speed", "instant"}});
  visitor.send("deal");
  OddsDesk& odds = model<OddsDesk>(visitor.app);
  visitor.game.go_to(Tab::odds);
  visitor.app.advance(1, 0);
  CHECK(odds.shoe.removed().size() > 4);
  CHECK(odds.shoe.removed() == visitor.view().shoe.seen);

  while (odds.simulator.can_turn(Dial::visits, -1)) odds.simulator.turn(Dial::visits, -1);
  odds.show(OddsPage::simulator);
  visitor.app.receive({ToApp::file, "hands.csv", history_file});
  visitor.serve();
  CHECK(odds.simulator.has_current_results());
  CHECK(model<ReplayMode>(visitor.app).viewer.timeline().rounds() == 2);
}

TEST_CASE("a file dropped on an embedded table that is not a replay changes nothing") {
  Visitor visitor(embedded_mode(Mode::play));
  visitor.app.receive({ToApp::file, "hands.csv", history_file});
  CHECK(visitor.heard(ToHost::job).empty());
  CHECK(visitor.game.tab() == Tab::play);
}
