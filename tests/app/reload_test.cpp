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
