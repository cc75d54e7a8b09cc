// What is half done outlasts a reload, through the notes that a tab keeps.

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

struct Reloaded : Visitor {
  Reloaded(Visitor& before, const Attributes& options) {
    for (const Outgoing& store : before.heard(ToHost::store))
      app.receive({ToApp::stored, store.name, store.body});
    const Outgoing note = before.heard(ToHost::tab_note).back();
    app.receive({ToApp::tab_note, note.name, note.body});
    start(options);
  }
};

}  // namespace

TEST_CASE("an edited shoe outlasts a change of decks and a reload, and is not refilled unasked") {
  const Attributes options{{"mode", "odds"}, {"decks", "3"}, {"cards", "A A A A A"}};
  Visitor visitor(options);
  OddsDesk& desk = model<OddsDesk>(visitor.app);
  desk.shoe.take_out(Rank::nine, 1);
  desk.set_rules({RuleSet::half_on_six, 2});
  CHECK(desk.shoe.shoe().count(Rank::ace) == 3);
  Reloaded later(visitor, options);
  CHECK(later.request(HostRequest::state).body == visitor.request(HostRequest::state).body);

  for (const bool agrees : {false, true}) {
    desk.set_rules({.decks = 1});
    visitor.game.confirmer().answer(agrees);
    CHECK(desk.shoe.removed().size() == (agrees ? 0 : 6));
    CHECK(desk.shoe.rules().decks == (agrees ? 1 : 2));
  }
}

TEST_CASE("a reload at any move of any drill finds the same question and score, and counts nothing twice") {
  Attributes options{{"mode", "drill"}};
  SUBCASE("with a seed") { options["seed"] = "7"; }
  SUBCASE("with none") {}
  for (const std::string_view drill : drill_names) {
    options["drill"] = drill;
    Visitor visitor(options);
    Learn& learn = model<Learn>(visitor.app);
    const auto& activity = learn.activity();
    for (int move = 1; move <= 25 && activity; ++move) {
      visitor.app.advance(move, 1);
      const Step& step = activity->walk().step();
      if (activity->done() || !activity->walk().is_open()) {
        learn.make({activity->done() ? Move::restart : Move::next});
      } else if (move % 3 != 0) {
        learn.make({Move::choose, step.answer});
      } else {
        learn.make(step.is_typed ? Move{.kind = Move::enter, .amount = Money{1}} : Move{Move::choose, 0});
      }
      Reloaded later(visitor, options);
      CHECK(later.request(HostRequest::state).body == visitor.request(HostRequest::state).body);
      CHECK((model<Learn>(later.app).progress() == learn.progress()));
    }
    learn.open_menu();
    CHECK(visitor.heard(ToHost::tab_note).back().body.empty());
  }
}
