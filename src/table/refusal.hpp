#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "rules/bets.hpp"

// Why the dealer declines a command.
namespace baccarat {

enum class Objection : std::uint8_t {
  // Slips of manners.
  cash_from_hand,
  no_more_bets,
  both_hands_first,
  player_hand_first,
  not_your_hand,
  // The rest.
  malformed,
  no_such_seat,
  not_seated,
  bad_amount,
  no_chips,
  not_enough_chips,
  chips_owed,
  not_offered,
  over_maximum,
  under_minimum,
  no_bet,
  nothing_to_undo,
  nothing_to_repeat,
  round_in_progress,
  no_round,
  nothing_to_turn,
  waiting_for_holder,
  needs_shoe,
  needs_seed,
};

constexpr bool is_slip(Objection objection) { return objection <= Objection::not_your_hand; }

// "no-more-bets"
std::string_view name(Objection objection);

struct Refusal {
  Objection objection = Objection::malformed;
  Bet bet = Bet::player;  // the spot or hand concerned, if there is one
  Money amount;           // the limit or balance that stands in the way, if there is one

  bool operator==(const Refusal&) const = default;
};

// In the dealer's words.
std::string describe(const Refusal& refusal);

}  // namespace baccarat
