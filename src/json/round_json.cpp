#include "json/round_json.hpp"

#include <algorithm>

namespace baccarat {
namespace {

void write_bets(JsonWriter& json, const PlayedRound& played, bool of_guests) {
  json.key(of_guests ? "guest_bets" : "bets").begin_array();
  for (const auto& [seat, settlement] : played.bets) {
    if ((seat != home_seat) != of_guests) continue;
    json.begin_object();
    if (of_guests) json.field("seat", seat);
    json.field("bet", name(settlement.bet)).field("stake_cents", settlement.stake.cents);
    json.field("net_cents", settlement.net.cents).end_object();
  }
  json.end_array();
}

}  // namespace

void write_hand_view(JsonWriter& json, const HandView& hand) {
  json.begin_object().key("cards").begin_array();
  for (int index = 0; index < hand.size; ++index) {
    const auto& face = hand.faces[index];
    face ? json.value(to_text(*face)) : json.null();
  }
  json.end_array().key("total");
  hand.size < 2 || hand.first_face_down() ? json.null() : json.value(hand.shown().total());
  json.key("holder");
  hand.holder == dealer ? json.null() : json.value(hand.holder);
  json.end_object();
}

void write_hand(JsonWriter& json, const Hand& hand) {
  json.begin_object().key("cards").begin_array();
  for (const Card card : hand.cards()) json.value(to_text(card));
  json.end_array().field("total", hand.total()).end_object();
}

void write_round_fields(JsonWriter& json, const Round& round) {
  for (const Side side : both_sides) write_hand(json.key(name(side)), round[side]);
  json.field("winner", name(winner_of(round)));
}

void write_money_fields(JsonWriter& json, const PlayedRound& played) {
  write_bets(json, played, false);
  if (std::ranges::any_of(played.bets, [](const SeatSettlement& bet) { return bet.seat != home_seat; })) {
    write_bets(json, played, true);
  }
  json.field("chips_cents", played.chips.cents);
}

void write_round(JsonWriter& json, const PlayedRound& played) {
  json.begin_object().field("round", played.number).field("shoe", played.shoe);
  write_round_fields(json, played.round);
  write_money_fields(json, played);
  json.end_object();
}

std::string round_json(const PlayedRound& played) {
  JsonWriter json;
  write_round(json, played);
  return json.take();
}

void write_view_fields(JsonWriter& json, const View& view) {
  const Seat& seat = view.seat(home_seat);
  json.field("table", name(view.settings.kind)).field("rules", name(view.settings.rules.set));
  json.field("decks", view.settings.rules.decks).field("phase", view.dealing ? "dealing" : "betting");
  json.field("rounds", view.rounds).field("shoe", view.shoe.number).field("cards_left", view.shoe.cards_left);
  json.field("shoe_finished", view.shoe.finished).field("seat", home_seat);
  json.field("chips_cents", seat.chips.cents).field("owed_cents", seat.owed.cents).key("bets").begin_array();
  for (const Bet bet : bets_of(view.settings.rules)) {
    if (!seat.bets[bet]) continue;
    json.begin_object().field("bet", name(bet)).field("stake_cents", seat.bets[bet].cents).end_object();
  }
  json.end_array();
  for (const Side side : both_sides) write_hand_view(json.key(name(side)), view.hands[side]);
  json.key("winner");
  view.finished_round ? json.value(name(winner_of(*view.finished_round))) : json.null();
}

std::string error_json(std::string_view message, std::string_view attribute) {
  JsonWriter json;
  json.begin_object().field("message", message);
  if (!attribute.empty()) json.field("attribute", attribute);
  return json.end_object().take();
}

}  // namespace baccarat
