#include "app/play/controls.hpp"

#include <algorithm>

#include "app/play/calls.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// One button throughout, so that the focus stays on it.
constexpr std::string_view primary_id = "play.primary";

std::string_view name(Intent intent) { return intent_names[static_cast<std::size_t>(intent)]; }

// Those that share a place are never on offer together.
int place_of_button(Intent intent) {
  switch (intent) {
    case Intent::watch:
    case Intent::clear:
    case Intent::pass: return 1;
    case Intent::repeat:
    case Intent::double_bets:
    case Intent::offer_cash: return 2;
    default: return 0;
  }
}

}  // namespace

Action Controls::action(Intent intent, bool enabled) const {
  const std::string_view id = name(intent);
  const std::string amount = display(usual_buy_in());
  const std::string label = tr(key_of("action.", id), amount);
  const std::string name_key = key_of("action-name.", id);
  // After Clear the main button would deal, and the person has just taken their bets back.
  std::string focus_fallback =
      intent == Intent::clear ? key_of("play.", name(Intent::undo)) : std::string(primary_id);
  return {intent,
          key_of("play.", id),
          label,
          has_text(name_key) ? tr(name_key, amount) : label,
          enabled,
          std::move(focus_fallback),
          place_of_button(intent)};
}

Action Controls::primary() const {
  const View& view = play_.view();
  Intent intent = Intent::watch;
  if (view.dealing || play_.deals_free_hands()) {
    intent = holds_cards() ? Intent::turn : Intent::skip;
  } else if (play_.ending() == ShoeEnd::due) {
    intent = Intent::summary;
  } else if (buying()) {
    intent = Intent::buy;
  } else if (total(view.seat(home_seat).bets)) {
    intent = Intent::deal;
  } else if (view.shoe.finished) {
    intent = Intent::new_shoe;
  } else if (allows(Verb::repeat)) {
    intent = Intent::repeat_and_deal;
  }
  Action main = action(intent);
  main.id = primary_id;
  if (intent == Intent::watch) main.label = tr("action.watch-a-round");
  return main;
}

std::vector<Action> Controls::secondary() const {
  const View& view = play_.view();
  if (holds_cards()) return {action(Intent::peek), action(Intent::pass)};
  const bool is_idle = !view.dealing && !total(view.seat(home_seat).bets);
  if (buying()) {
    const bool has_chips = view.seat(home_seat).worth() >= view.settings.minimum;
    std::vector<Action> actions{action(is_idle && !has_chips ? Intent::watch : Intent::cancel_cash)};
    if (view.settings.kind == TableKind::big) actions.push_back(action(Intent::offer_cash));
    return actions;
  }
  const Action undo = action(Intent::undo, allows(Verb::undo));
  const Action clear = action(Intent::clear, !is_idle && allows(Verb::clear));
  if (!is_idle) return {undo, clear, action(Intent::double_bets, clear.enabled)};
  // With no bet to repeat, the main button deals without one.
  const bool can_repeat = !view.shoe.finished && allows(Verb::repeat);
  Action watch = action(Intent::watch);
  watch.name = tr("action-name.watch-instead");
  return {undo, can_repeat ? watch : clear, action(Intent::repeat, can_repeat)};
}

void Controls::perform(Intent intent) {
  const auto send = [this](Verb verb) { return !play_.act({.verb = verb}); };
  switch (intent) {
    case Intent::buy: buy(usual_buy_in()); break;
    case Intent::offer_cash: play_.act({.verb = Verb::offer, .amount = usual_buy_in()}); break;
    case Intent::cancel_cash: wants_cash_ = false; break;
    case Intent::deal:
    case Intent::watch: send(Verb::deal); break;
    case Intent::repeat_and_deal:
      if (send(Verb::repeat)) send(Verb::deal);
      break;
    case Intent::new_shoe: send(Verb::shuffle); break;
    case Intent::summary:
    case Intent::skip: play_.skip_ahead(); break;
    case Intent::turn: send(Verb::turn); break;
    case Intent::peek:
      peeking_at_ =
          !peeking() && send(Verb::look) ? std::optional(play_.view().shoe.seen.size()) : std::nullopt;
      break;
    case Intent::pass: send(Verb::pass); break;
    case Intent::undo: send(Verb::undo); break;
    case Intent::clear: send(Verb::clear); break;
    case Intent::double_bets: send(Verb::double_bets); break;
    case Intent::repeat: send(Verb::repeat); break;
  }
}

bool Controls::buying() const {
  const View& view = play_.view();
  const Seat& seat = view.seat(home_seat);
  return !view.dealing && (wants_cash_ || (seat.worth() < view.settings.minimum && !total(seat.bets)));
}

std::array<Money, 4> Controls::notes() const {
  const Money unit = std::min(play_.view().settings.minimum, Money{max_table_amount.cents / 1000});
  return {unit * 20, unit * 100, unit * 200, unit * 1000};
}

void Controls::buy(Money amount) {
  wants_cash_ = false;
  play_.act({.verb = Verb::buy, .amount = amount});
}

Money Controls::chip() const {
  return tray_.chip(play_.view().settings, play_.view().seat(home_seat).available());
}

void Controls::bet(Bet bet) {
  if (!play_.act({.verb = Verb::bet, .bet = bet, .amount = chip()})) wants_cash_ = false;
}

bool Controls::holds_cards() const {
  const View& view = play_.view();
  return view.dealing && std::ranges::any_of(both_sides, [&view](Side side) {
           const HandView& hand = view.hands[side];
           return hand.holder == home_seat && (hand.size < 2 || hand.first_face_down());
         });
}

bool Controls::is_my_turn() const { return allows(Verb::turn); }

bool Controls::shows_roads() const {
  const View& view = play_.view();
  if (view.dealing || play_.ceremony() != Ceremony::none) return false;
  const bool is_their_turn = !shows_results(view) || play_.shows_free_hand();
  return is_their_turn != (can_swap() && swapped_at_ == betting_moment());
}

void Controls::swap_roads_and_cards() {
  swapped_at_ = swapped_at_ == betting_moment() ? std::nullopt : std::optional(betting_moment());
}

bool Controls::press_key(std::string_view key) {
  if (key.size() != 1) return false;
  const char letter = lower_case(key).front();
  if (letter >= '1' && letter <= '5') {
    const auto place = static_cast<std::size_t>(letter - '1');
    if (place < chips().size()) choose_chip(chips()[place]);
    return true;
  }
  switch (letter) {
    case 'p': bet(Bet::player); return true;
    case 'b': bet(Bet::banker); return true;
    case 't': bet(Bet::tie); return true;
    case 'd': perform(primary().intent); return true;
    case 'u': perform(Intent::undo); return true;
    case 'c': perform(Intent::clear); return true;
    case 'x': perform(Intent::double_bets); return true;
    case 'f': play_.deal_free_hands(); return true;
    case 'r': perform(Intent::repeat); return true;
    default: return false;
  }
}

}  // namespace baccarat
