#pragma once

#include <string>
#include <string_view>

#include "json/json_writer.hpp"
#include "record/played_round.hpp"

// The public JSON of rounds and tables, shared by the command line and the element.
namespace baccarat {

// {"cards":[…],"total":N}
void write_hand(JsonWriter& json, const Hand& hand);

// The same, with null for a card that is face down and for a total that is not yet known.
void write_hand_view(JsonWriter& json, const HandView& hand);

// Adds `player`, `banker` and `winner` to the object that is open.
void write_round_fields(JsonWriter& json, const Round& round);

// Adds `bets`, which are the home seat's, any `guest_bets`, and `chips_cents` to the object that is open.
void write_money_fields(JsonWriter& json, const PlayedRound& played);

void write_round(JsonWriter& json, const PlayedRound& played);
std::string round_json(const PlayedRound& played);

// Adds what the view shows to the object that is open. A card that is face down is null.
void write_view_fields(JsonWriter& json, const View& view);

// {"message":…}, with the attribute at fault if there is one.
std::string error_json(std::string_view message, std::string_view attribute = {});

}  // namespace baccarat
