#include "app/odds/odds_desk.hpp"

#include <algorithm>
#include <utility>

#include "json/odds_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view scorecard_note = "scorecard";

}  // namespace

void OddsDesk::start() {
  const Options& options = game_.options();
  const bool is_mine = options.game.mode == Mode::odds;
  const auto seed = is_mine ? options.game.seed : std::nullopt;
  seed_ = seed ? *seed : game_.fresh_seed();
  simulator.reset(seed ? *seed : short_seed(game_.fresh_seed()));
  counter.reset(simulator.plan().seed);
  page_ = OddsPage::shoe;
  was_shown_ = {};

  shoe = {};
  follows_scorecard_ = false;
  Rules rules = game_.rules();
  if (options.game.decks == infinite_decks) rules.decks = infinite_decks;
  if (is_mine && (options.embedded || !options.game.cards.empty() || rules.decks == infinite_decks)) {
    shoe.edit(rules, rules.decks == infinite_decks ? std::vector<Card>{} : options.game.cards);
    if (!shoe.odds()) game_.fail("cards", shoe.odds().error().message);
  }
  lone_bet_.reset();
  if (is_mine && !assign(charted, parse_bet(options.game.bet, rules)) && options.embedded)
    lone_bet_ = charted;
  restore_shoe(std::exchange(note_, {}));
}

void OddsDesk::restore_shoe(std::string_view note) {
  follows_scorecard_ = note == scorecard_note;
  const auto lines = split(note, '\n');
  if (lines.size() != 2) return;
  auto settings = with_options({}, lines[0]);
  const bool is_infinite = lines[1] == decks_text(infinite_decks);
  const auto removed = parse_cards(is_infinite ? "" : lines[1]);
  if (!settings || !removed) return;
  if (is_infinite) settings->rules.decks = infinite_decks;
  shoe.edit(settings->rules, *removed);
}

bool OddsDesk::receive(const Incoming& message) {
  if (message.topic == ToApp::tab_note && message.is(TabNote::shoe)) {
    note_ = message.body;
  } else if (message.topic == ToApp::tab_note && message.is(TabNote::bets)) {
    workshop.restore(message.body);
  } else if (message.topic == ToApp::file && game_.front() == Mode::odds) {
    if (!workshop.open_file(message.body)) return false;
    page_ = OddsPage::shoe;
  } else if (job_reported_by(message) == JobKind::simulation) {
    simulator.take_report(message);
  } else if (job_reported_by(message) == JobKind::count) {
    counter.take_report(message);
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
  if (follows_scorecard() && scorecard != nullptr) {
    shoe.watch(scorecard->rules, cards_of(*scorecard));
  } else if (shoe.is_live()) {
    shoe.watch(game_.play().view());
  }
  if (std::ranges::count(bets_of(shoe.rules()), charted) == 0) charted = Bet::banker;
  simulator.set_usual_rules(game_.rules());
  counter.set_usual_rules(game_.rules());
}

void OddsDesk::follow_live_shoe(bool of_scorecard) {
  const auto follow = [this, of_scorecard] {
    follows_scorecard_ = of_scorecard;
    shoe.watch(game_.play().view());
    follow_table();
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
  game_.confirmer().ask(
      {"odds.discard", tr("odds.discard.title"),
       rules.decks == infinite_decks ? tr("odds.discard.infinite") : tr("odds.discard.decks"),
       tr("odds.discard.keep"), tr("odds.discard.go"), change});
}

void OddsDesk::report_shoe() {
  Settings copy{.rules = shoe.rules()};
  const bool is_infinite = shoe.shoe().is_infinite();
  if (is_infinite) copy.rules.decks = max_decks;
  const std::string note =
      to_text(copy) + "\n" + (is_infinite ? decks_text(infinite_decks) : to_text(shoe.removed()));
  game_.outbox().post(ToHost::tab_note, TabNote::shoe,
                      follows_scorecard() ? std::string(scorecard_note)
                      : shoe.is_live()    ? ""
                                          : note);
  if (is_infinite) return game_.announce(tr("odds.infinite.about"));
  const auto& odds = shoe.odds();
  game_.announce(odds ? tr("odds.changed", shoe.shoe().size(), display(charted),
                           cost_text(odds->bets[charted].house_edge))
                      : odds.error().message);
}

void OddsDesk::refill() {
  shoe.edit(shoe.rules(), {});
  ++seed_;
}

void OddsDesk::show(OddsPage page) {
  page_ = page;
  follow_table();
  if (std::exchange(was_shown_[static_cast<std::size_t>(page)], true)) return;
  if (page == OddsPage::simulator) simulator.run();
  if (page == OddsPage::count) counter.run();
}

}  // namespace baccarat
