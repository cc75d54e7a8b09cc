#include "table/table.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace baccarat {
namespace {

std::optional<Refusal> refuse_if(bool condition, Objection objection, Money amount = {}) {
  return condition ? std::optional(Refusal{.objection = objection, .amount = amount}) : std::nullopt;
}

// Commands made in code have not been through the parser.
bool is_well_formed(const Command& command, const Settings& settings) {
  const auto bets = bets_of(settings.rules);
  return std::ranges::find(bets, command.bet) != bets.end() && command.steps >= 1 &&
         command.steps <= max_dealer_steps && command.card.value_or(0) >= 0 &&
         command.card.value_or(0) < Hand::max_size && (command.side || !command.card) &&
         command.cards.size() <= max_scripted_cards &&
         (command.verb != Verb::stack || !command.cards.empty()) &&
         (command.verb != Verb::table || with_options(settings, command.options));
}

bool has_seat(const View& view, int seat) {
  return seat == home_seat || (view.settings.kind == TableKind::big && seat >= 1 && seat <= seat_count);
}

}  // namespace

std::optional<Refusal> Table::check(const Command& command) const {
  if (!is_well_formed(command, view_.settings)) return Refusal{Objection::malformed};
  if (!has_seat(view_, command.seat)) return Refusal{Objection::no_such_seat};
  switch (command.verb) {
    case Verb::offer: return Refusal{Objection::cash_from_hand};
    case Verb::bet:
    case Verb::remove:
    case Verb::undo:
    case Verb::clear:
    case Verb::double_bets:
    case Verb::repeat: return check_bets(command);
    case Verb::look:
    case Verb::turn:
    case Verb::pass: return check_handling(command);
    case Verb::next: return check_steps(command.steps);
    case Verb::finish: return refuse_if(!view_.dealing, Objection::no_round);
    default: break;
  }
  if (view_.dealing) return Refusal{Objection::round_in_progress};
  switch (command.verb) {
    case Verb::buy:
      return refuse_if(command.amount <= Money{} || command.amount > max_table_amount, Objection::bad_amount,
                       max_table_amount);
    case Verb::leave: return refuse_if(!view_.seat(command.seat).taken, Objection::not_seated);
    case Verb::deal: return view_.shoe.finished ? Refusal{Objection::needs_shoe} : check_minimums();
    case Verb::shuffle: return refuse_if(!command.seed && !seed_, Objection::needs_seed);
    default: return std::nullopt;
  }
}

Response Table::apply(const Command& command) {
  if (const auto refusal = check(command)) return {refusal, {}};
  Events events;
  switch (command.verb) {
    case Verb::buy:
      view_.seat(command.seat).taken = true;
      view_.seat(command.seat).chips += command.amount;
      events.push_back({.what = Happening::chips_bought, .seat = command.seat, .amount = command.amount});
      break;
    case Verb::look:
    case Verb::turn:
    case Verb::pass: handle_cards(command, events); break;
    case Verb::leave: leave(command.seat, events); break;
    case Verb::deal: start_round(events); break;
    case Verb::next:
      for (int i = 0; i < command.steps; ++i) step(events);
      break;
    case Verb::finish:
      while (view_.dealing) step(events);
      break;
    case Verb::shuffle: shuffle(command, events); break;
    case Verb::stack: start_shoe(Shoe::scripted(command.cards), std::nullopt, events); break;
    case Verb::table: change_settings(*with_options(view_.settings, command.options), events); break;
    default: change_bets(command, events); break;
  }
  // Nobody bets what they have not got, or owes more commission than their rack holds.
  assert(std::ranges::all_of(
      view_.seats, [](const Seat& seat) { return seat.owed >= Money{} && seat.owed <= seat.chips; }));
  assert(view_.shoe.cards_left >= 0);
  return {std::nullopt, std::move(events)};
}

Command Table::last_shuffle() const { return {.verb = Verb::shuffle, .seed = seed_, .shoe = shoe_of_seed_}; }

void Table::change_settings(const Settings& settings, Events& events) {
  Settings same_terms = view_.settings;
  same_terms.squeeze = settings.squeeze;
  same_terms.cut = settings.cut;
  // Bets were made on the old terms, so they go back to the racks.
  for (int seat = 1; seat <= seat_count && settings != same_terms; ++seat) {
    move_chips(seat, {}, events);
    earlier_bets_[seat - 1].clear();
    view_.seat(seat).last_bets = {};
    if (settings.kind == TableKind::big) continue;
    collect_commission(seat, events);
    if (seat != home_seat && view_.seat(seat).taken) leave(seat, events);
  }
  if (settings.rules.decks != view_.settings.rules.decks) view_.shoe.finished = true;
  view_.settings = settings;
  events.push_back({.what = Happening::settings_changed});
}

void Table::shuffle(const Command& command, Events& events) {
  shoe_of_seed_ = command.shoe.value_or(command.seed ? 1 : shoe_of_seed_ + 1);
  if (command.seed) seed_ = command.seed;
  Shoe shoe = Shoe::shuffled(view_.settings.rules.decks, seed_.value_or(0), shoe_of_seed_,
                             view_.settings.cut_in_shoe());
  const Card burn_card = shoe.burn_card();
  start_shoe(std::move(shoe), burn_card, events);
}

void Table::start_shoe(Shoe shoe, std::optional<Card> burn_card, Events& events) {
  collect_all_commission(events);
  shoe_ = std::move(shoe);
  view_.shoe = {.number = view_.shoe.number + 1,
                .cards_left = static_cast<int>(shoe_.remaining().size()),
                .burn_card = burn_card,
                .finished = !play_round(shoe_.remaining())};
  if (burn_card) view_.shoe.seen.push_back(*burn_card);
  view_.hands = {};
  view_.finished_round.reset();
  for (Seat& seat : view_.seats) seat.settlements.clear();
  events.push_back({.what = Happening::new_shoe});
}

}  // namespace baccarat
