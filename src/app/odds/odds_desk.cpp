#include "app/odds/odds_desk.hpp"

#include <utility>

#include "json/odds_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

void OddsDesk::start() {
  const Options& options = game_.options();
  const bool is_mine = options.game.mode == Mode::odds;
  const auto seed = is_mine ? options.game.seed : std::nullopt;
  seed_ = seed ? *seed : game_.fresh_seed();
  simulator.reset(seed ? *seed : short_seed(game_.fresh_seed()));
  simulating_ = has_run_ = false;

  shoe = {};
  if (is_mine && (options.embedded || !options.game.cards.empty())) {
    shoe.edit(game_.rules(), options.game.cards);
    if (!shoe.odds()) game_.fail("cards", shoe.odds().error().message);
  }
  restore_shoe(std::exchange(note_, {}));
}

void OddsDesk::restore_shoe(std::string_view note) {
  const auto lines = split(note, '\n');
  if (lines.size() != 2) return;
  const auto settings = with_options({}, lines[0]);
  const auto removed = parse_cards(lines[1]);
  if (settings && removed) shoe.edit(settings->rules, *removed);
}

bool OddsDesk::receive(const Incoming& message) {
  if (message.topic == ToApp::tab_note && message.is(TabNote::shoe)) {
    note_ = message.body;
  } else if (job_reported_by(message) == JobKind::simulation) {
    simulator.take_report(message);
  } else {
    return false;
  }
  return true;
}

void OddsDesk::write_state(JsonWriter& json) const {
  if (!shoe.odds()) return Model::write_state(json);
  json.field("removed", to_text(shoe.removed()));
  write_odds_fields(json, shoe.shoe(), shoe.rules(), *shoe.odds());
}

void OddsDesk::follow_table() {
  if (shoe.is_live()) shoe.watch(game_.play().view());
  simulator.set_usual_rules(game_.rules());
}

void OddsDesk::follow_live_shoe() {
  const auto follow = [this] {
    shoe.watch(game_.play().view());
    report_shoe();
  };
  if (!shoe.is_edited()) return follow();
  game_.confirmer().ask({"odds.discard", tr("odds.discard.title"), tr("odds.discard.effect"),
                         tr("odds.discard.keep"), tr("odds.discard.go"), follow});
}

void OddsDesk::set_rules(const Rules& rules) {
  const auto change = [this, rules] {
    shoe.set_rules(rules);
    report_shoe();
  };
  if (shoe.can_spare_removed(rules.decks)) return change();
  game_.confirmer().ask({"odds.discard", tr("odds.discard.title"), tr("odds.discard.decks"),
                         tr("odds.discard.keep"), tr("odds.discard.go"), change});
}

void OddsDesk::report_shoe() {
  const std::string note = to_text(Settings{.rules = shoe.rules()}) + "\n" + to_text(shoe.removed());
  game_.outbox().post(ToHost::tab_note, TabNote::shoe, shoe.is_live() ? "" : note);
  const auto& odds = shoe.odds();
  game_.announce(odds ? tr("odds.changed", shoe.shoe().size(), display(charted),
                           cost_text(odds->bets[charted].house_edge))
                      : odds.error().message);
}

void OddsDesk::refill() {
  shoe.edit(shoe.rules(), {});
  ++seed_;
}

void OddsDesk::show_simulator(bool shown) {
  simulating_ = shown;
  follow_table();
  if (shown && !std::exchange(has_run_, true)) simulator.run();
}

}  // namespace baccarat
