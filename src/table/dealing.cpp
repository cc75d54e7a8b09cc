// The table's handling of cards.
#include "table/table.hpp"

namespace baccarat {

// With no side named, a seat means the hand that is due to be turned, or else the one that it holds.
Side Table::side_meant(const Command& command) const {
  if (command.side) return *command.side;
  const Side due = view_.hand_to_turn().value_or(Side::player);
  const bool holds_only_other =
      view_.hands[due].holder != command.seat && view_.hands[other(due)].holder == command.seat;
  return holds_only_other ? other(due) : due;
}

std::optional<Refusal> Table::check_handling(const Command& command) const {
  if (!view_.dealing) return Refusal{Objection::no_round};
  const Side side = side_meant(command);
  const HandView& hand = view_.hands[side];
  const auto refuse = [side](Objection objection) { return Refusal{objection, bet_on(side)}; };
  if (hand.holder != command.seat) return refuse(Objection::not_your_hand);
  if (command.verb == Verb::pass) return std::nullopt;
  if (side == Side::player && !view_.both_hands_dealt()) return refuse(Objection::both_hands_first);
  if (side == Side::banker && view_.hands.player.shown().size() < 2)
    return refuse(Objection::player_hand_first);
  const auto index = command.card ? command.card : hand.first_face_down();
  if (!index || *index >= hand.size || hand.faces[*index]) return refuse(Objection::nothing_to_turn);
  return std::nullopt;
}

std::optional<Refusal> Table::check_step() const {
  if (!view_.dealing) return Refusal{Objection::no_round};
  const auto side = view_.hand_to_turn();
  if (side && view_.hands[*side].holder != dealer)
    return Refusal{Objection::waiting_for_holder, bet_on(*side)};
  return std::nullopt;
}

std::optional<Refusal> Table::check_steps(int steps) const {
  if (steps == 1) return check_step();
  Table trial = *this;
  Events ignored;
  for (int i = 0; i < steps; ++i) {
    if (const auto refusal = trial.check_step()) return refusal;
    trial.step(ignored);
  }
  return std::nullopt;
}

int Table::holder_of(Side side) const {
  if (!view_.settings.hands_over_cards()) return dealer;
  int holder = dealer;
  Money largest;
  for (int seat = 1; seat <= seat_count; ++seat) {
    const Money stake = view_.seat(seat).bets[bet_on(side)];
    if (stake <= largest) continue;
    largest = stake;
    holder = seat;
  }
  return holder;
}

void Table::start_round(Events& events) {
  round_ = {};
  last_round_ = shoe_.reached_cut();
  view_.dealing = true;
  view_.hands = {};
  view_.finished_round.reset();
  for (Seat& seat : view_.seats) seat.settlements.clear();
  for (auto& earlier : earlier_bets_) earlier.clear();
  events.push_back({.what = Happening::no_more_bets});
  show_cut_card(events);
  for (const Side side : both_sides) {
    const int holder = view_.hands[side].holder = holder_of(side);
    if (holder != dealer) events.push_back({.what = Happening::hand_given, .seat = holder, .side = side});
  }
}

void Table::handle_cards(const Command& command, Events& events) {
  const Side side = side_meant(command);
  HandView& hand = view_.hands[side];
  if (command.verb == Verb::pass) {
    hand.holder = dealer;
    events.push_back({.what = Happening::hand_given, .seat = dealer, .side = side});
    return;
  }
  for (int index = 0; index < hand.size; ++index) {
    if (hand.faces[index] || command.card.value_or(index) != index) continue;
    if (command.verb == Verb::turn) {
      turn_card(side, index, events);
    } else {
      events.push_back({Happening::card_seen, command.seat, side, index, round_[side][index]});
    }
  }
}

void Table::step(Events& events) {
  if (!view_.both_hands_dealt()) return deal_card(next_to_draw(round_).value_or(Side::player), events);
  if (const auto side = view_.hand_to_turn())
    return turn_card(*side, view_.hands[*side].shown().size(), events);
  for (const Side side : both_sides) {
    if (view_.hands[side].decision) continue;
    const Decision decision = decide(side, round_);
    view_.hands[side].decision = decision;
    if (decision.reason == Reason::natural) continue;
    events.push_back({.what = Happening::decided, .side = side});
    if (decision.draws) deal_card(side, events);
    return;
  }
  end_round(events);
}

void Table::deal_card(Side side, Events& events) {
  show_cut_card(events);
  round_[side].add(shoe_.draw());
  --view_.shoe.cards_left;
  events.push_back({.what = Happening::card_dealt, .side = side, .index = view_.hands[side].size++});
}

void Table::show_cut_card(Events& events) {
  if (!shoe_.reached_cut() || view_.shoe.cut_card_out) return;
  view_.shoe.cut_card_out = true;
  events.push_back({.what = Happening::cut_card_out});
}

void Table::turn_card(Side side, int index, Events& events) {
  const Card card = round_[side][index];
  view_.hands[side].faces[index] = card;
  view_.shoe.seen.push_back(card);
  events.push_back({.what = Happening::card_turned, .side = side, .index = index, .card = card});
}

void Table::end_round(Events& events) {
  view_.dealing = false;
  view_.finished_round = round_;
  view_.shoe.results.push_back(result_of(round_));
  ++view_.rounds;
  events.push_back({.what = Happening::round_over});
  settle_bets(events);
  view_.shoe.finished = last_round_ || !play_round(shoe_.remaining());
  if (!view_.shoe.finished) return;
  collect_all_commission(events);
  events.push_back({.what = Happening::shoe_finished});
}

}  // namespace baccarat
