#pragma once

#include <cstdint>

#include "rules/bets.hpp"
#include "table/command.hpp"

// What happens at the table in answer to a command.
namespace baccarat {

enum class Happening : std::uint8_t {
  settings_changed,
  new_shoe,
  chips_bought,  // seat, amount
  bets_changed,  // seat, amount: what went onto the layout, negative if it came off
  no_more_bets,
  hand_given,  // side, seat: the holder, or the dealer
  cut_card_out,
  card_dealt,            // side, index
  card_seen,             // side, index, card, seat: for that seat's eyes alone
  card_turned,           // side, index, card
  decided,               // side; the decision is in the view
  round_over,            // the round is in the view
  bet_settled,           // seat, settlement: losses first
  commission_collected,  // seat, amount
  shoe_finished,
  seat_left,  // seat, amount: the chips cashed in
};

struct Event {
  Happening what = Happening::settings_changed;
  int seat = dealer;
  Side side = Side::player;
  int index = 0;
  Card card;
  Money amount;
  Settlement settlement;

  bool operator==(const Event&) const = default;
};

}  // namespace baccarat
