#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/bets.hpp"

namespace baccarat {

// Seats are numbered from 1. A command that names none is for the home seat, the only one at the mini table.
inline constexpr int seat_count = 7;
inline constexpr int home_seat = 4;
inline constexpr int dealer = 0;

inline constexpr int max_scripted_cards = max_decks * cards_per_deck;
inline constexpr int max_dealer_steps = 20;

enum class Verb : std::uint8_t {
  // By a seat.
  buy,     // buy AMOUNT: lay cash on the layout for chips
  offer,   // offer AMOUNT: hold cash out to the dealer's hand, which is always declined
  bet,     // bet BET AMOUNT: add to a spot
  remove,  // remove BET
  undo,
  clear,
  double_bets,
  repeat,
  look,  // look [SIDE [CARD]]: peek at held cards
  turn,  // turn [SIDE [CARD]]
  pass,  // pass [SIDE]: leave held cards to the dealer
  leave,
  // By the house.
  deal,     // "No more bets". The cards follow with `next` or `finish`.
  next,     // next [STEPS]: the dealer deals, turns or calls one thing
  finish,   // the dealer plays the round out, whoever holds the cards
  shuffle,  // shuffle [seed=S] [shoe=N] [version=1]
  stack,    // stack CARD…: a scripted shoe
  table,    // table OPTION…
};

constexpr bool is_by_seat(Verb verb) { return verb < Verb::deal; }

struct Command {
  Verb verb = Verb::next;
  int seat = home_seat;
  Bet bet = Bet::player;
  Money amount;
  std::optional<Side> side;
  std::optional<int> card;  // from 0 here, from 1 in text
  int steps = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> shoe;
  std::vector<Card> cards;
  std::string options;

  bool operator==(const Command&) const = default;
};

// "seat 2 " or, for the home seat, nothing.
std::string seat_prefix(int seat);

std::string to_text(const Command& command);

// The rules say which own bets it may name.
Parsed<Command> parse_command(std::string_view text, const Rules& rules = {});

}  // namespace baccarat
