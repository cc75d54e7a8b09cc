#include "app/odds/odds_desk.hpp"

#include <utility>

#include "json/odds_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {

void OddsDesk::start() {
  const Options& options = game_.options();
  const bool is_mine = options.game.mode == Mode::odds;
  const auto seed = is_mine ? options.game.seed : std::nullopt;
  seed_ = seed ? *seed : game_.fresh_seed();
  simulator.reset(seed ? *seed : short_seed(game_.fresh_seed()));
  simulating_ = has_run_ = false;

  shoe = {};
  if (!is_mine || (!options.embedded && options.game.cards.empty())) return;
  shoe.edit(game_.rules(), options.game.cards);
  if (!shoe.odds()) game_.fail("cards", shoe.odds().error().message);
}

bool OddsDesk::receive(const Incoming& message) {
  if (job_reported_by(message) != JobKind::simulation) return false;
  simulator.take_report(message);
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
    announce_shoe();
  };
  if (!shoe.is_edited()) return follow();
  game_.confirmer().ask({"odds.discard", tr("odds.discard.title"), tr("odds.discard.effect"),
                         tr("odds.discard.keep"), tr("odds.discard.go"), follow});
}

void OddsDesk::announce_shoe() {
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
