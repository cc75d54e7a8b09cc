#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/bets.hpp"
#include "rules/drawing.hpp"
#include "table/command.hpp"
#include "table/settings.hpp"

// The table as a player sees it.
namespace baccarat {

struct HandView {
  int size = 0;                                           // cards on the felt, either way up
  std::array<std::optional<Card>, Hand::max_size> faces;  // nothing while a card is face down
  int holder = dealer;
  std::optional<Decision> decision;  // once the dealer has called it

  bool operator==(const HandView&) const = default;
  std::optional<int> first_face_down() const;

  // The cards up to the first that is face down.
  Hand shown() const;
};

struct Seat {
  bool taken = false;
  Money chips;  // in the rack, so without what is on the layout
  Money owed;   // marked in the commission box; never more than `chips`
  Stakes bets;
  Stakes last_bets;
  std::vector<Settlement> settlements;  // of the round on the felt

  bool operator==(const Seat&) const = default;
  Money available() const { return chips - owed; }
  Money worth() const { return available() + total(bets); }
};

struct ShoeView {
  std::int64_t number = 0;  // shoes at this table so far
  int cards_left = 0;
  std::optional<Card> burn_card;  // a scripted shoe has none
  bool cut_card_out = false;
  bool finished = true;    // no round can start from it
  std::vector<Card> seen;  // every card that has been face up, the burn card included
  std::vector<Result> results;

  bool operator==(const ShoeView&) const = default;
};

// What anyone standing at the table can see. It holds no card that is face down, and no seed.
struct View {
  Settings settings;
  ShoeView shoe;
  std::array<Seat, seat_count> seats;
  bool dealing = false;  // from "No more bets" until the bets are settled
  BySide<HandView> hands;
  std::optional<Round> finished_round;  // stays on the felt until the next deal or shoe
  std::int64_t rounds = 0;              // finished, over all shoes

  bool operator==(const View&) const = default;
  const Seat& seat(int number) const { return seats[number - 1]; }
  Seat& seat(int number) { return seats[number - 1]; }
  bool both_hands_dealt() const { return hands.banker.size >= 2; }

  // The hand that must be turned before the round can go on.
  std::optional<Side> hand_to_turn() const;
};

// Shows the first `cards` cards of a round face up, with the calls that led to them, as a table would. For
// lessons and replays, which have a round and no table.
BySide<HandView> hands_after(const Round& round, int cards);

}  // namespace baccarat
