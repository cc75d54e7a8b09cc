#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/bets.hpp"
#include "rules/round.hpp"

// What a column may hold, and what its name says of that.
namespace baccarat::history {

enum class Field : std::uint8_t {
  none,
  hand,   // a side's cards in one cell, or else its total
  card,   // one of them
  suit,   // the suit of one
  total,  //
  score,  // both totals, this side's first: "7-5"
  won,    // a tick where that side won
  pair,   // a tick where it had a pair
  tied,
  winner,  // one winner, or a run of them
  backed,  // the side that a bet was on
  fate,    // whether that bet won, lost or pushed
  dealt,   // the round's cards in shoe order: all of them, or one
  shoe,    // changes with the shoe
  new_shoe,
  round,  // starts again with the shoe
  table,
  times,        // how many rounds in a row had this result
  balance,      // the chips after this row
  transaction,  // whether this row's amount was staked or came back
  terms,        // that its bets are paid under, in our own exports
  stake,
  net,       // the gain or loss
  returned,  // with the stake
  winnings,  // the gain, and 0 for a bet that did not win
  loss,      // what a bet lost, with no sign
  commission,
  bets,  // several in one cell: "banker 20 -20; tie 5 +40"
};

// What a column holds.
struct Role {
  Field field = Field::none;
  Side side = Side::player;
  int place = 0;           // of one card or one of several bets, from 1
  std::optional<Bet> bet;  // of a column that is for one bet alone

  bool operator==(const Role&) const = default;
  bool has_side() const { return field >= Field::hand && field <= Field::pair; }

  bool is_of_bet() const { return field == Field::backed || field == Field::fate || field >= Field::stake; }
  // True if it can tell how a round went.
  bool tells_result() const {
    return field != Field::none && field != Field::suit && field != Field::pair && field < Field::shoe &&
           !(is_of_bet() && place > 0);
  }
};

// As --columns spells it: "player", "banker2", "player-total", "winner", or "-" for none.
std::string to_text(Role role);
std::optional<Role> parse_role(std::string_view text, OwnBets own = OwnBets::none);

// What a column's name suggests. Its cells have the last word.
struct Hint {
  Role role;
  bool says_cards = false;  // "player hand", where "player" alone might be a person
  bool is_weak = false;     // "card 1 value" gives way to "card 1"
  bool is_stated = false;   // our own JSON keeps what a file stated beside what is right
  bool is_bet = false;      // so no guess takes its Banker or Player for the winner
  bool is_zero_based = false;
  bool is_unsigned = false;       // a loss is told from a gain only by the mark beside it
  bool is_zero_if_empty = false;  // as it is beside every lost bet
  bool is_deducted = false;       // a commission that the amounts beside it do not yet allow for
  bool is_chosen = false;         // by the user, so no guess may change it
};

// A name may be a path in JSON, such as "data.player.cards".
Hint hint_of(std::string_view name);

// "Bet", "Bet on" or "My bet".
bool is_name_of_bet(std::string_view name);

}  // namespace baccarat::history
