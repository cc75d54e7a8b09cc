#pragma once

#include <array>
#include <optional>

#include "rules/money.hpp"
#include "rules/round.hpp"
#include "table/command.hpp"

// The stacks and bets of one hand of a tournament, and what each result would make of them.
namespace baccarat::tournament {

inline constexpr Money starting_chips = Money::whole(10'000);
inline constexpr Money minimum_bet = Money::whole(100);
inline constexpr Money one_chip = Money::whole(1);
inline constexpr int tie_pays = 8;
inline constexpr std::array all_results{Winner::player, Winner::banker, Winner::tie};

// A seat's one bet on a hand.
struct Wager {
  Winner on = Winner::banker;
  Money stake;
  bool is_secret = false;

  bool operator==(const Wager&) const = default;
};

// Nothing for a side bet, which a tournament does not offer.
std::optional<Winner> result_backed_by(Bet bet);

// What it gains for each chip staked. There is no commission.
constexpr int gain_on(Winner backed, Winner winner) {
  if (backed == winner) return backed == Winner::tie ? tie_pays : 1;
  return winner == Winner::tie ? 0 : -1;
}

constexpr Money net_of(const Wager& wager, Winner winner) { return wager.stake * gain_on(wager.on, winner); }

struct Entrant {
  Money chips;  // with what is staked; none for a seat that has no part in this hand
  bool has_bet = false;
  std::optional<Wager> wager;  // nothing, too, while it is another's secret
  bool has_secret = true;      // its one secret bet is still to be used

  bool operator==(const Entrant&) const = default;
};

// Each seat's chips. One that was already out has `long_gone`, and so stands below one that has just lost
// all.
struct Stacks {
  static constexpr Money long_gone{-1};

  std::array<Money, seat_count> chips;

  Money& operator[](int seat) { return chips[seat - 1]; }
  Money operator[](int seat) const { return chips[seat - 1]; }

  // Equal stacks share the higher place.
  int place_of(int seat) const;
  int count_level_with(int seat) const;
  int count_with_chips() const;

  // 1 above the line and 0 below it. Stacks that would play off share the places that are left.
  double share_of(int seat, int places) const;
};

struct Position {
  std::array<Entrant, seat_count> seats;
  int button = 1;      // bets first
  int places = 2;      // above the line
  int hands_left = 1;  // with this one

  bool operator==(const Position&) const = default;
  const Entrant& seat(int number) const { return seats[number - 1]; }
  Entrant& seat(int number) { return seats[number - 1]; }

  // The next round the table that has chips, or else `number` itself.
  int seat_after(int number) const;
  std::optional<int> to_bet() const;
  int count_to_bet() const;

  // A stack under the minimum must bet all that it has.
  Money least_bet(int number) const;
  Money most_bet(int number) const;

  void place(int number, const Wager& wager);

  // Without the secret bets of the others.
  Position seen_by(int number) const;

  // What that seat saw when its turn came.
  Position at_turn_of(int number) const;

  // Whether every other seat's bet is in view.
  bool shows_all_but(int number) const;

  Stacks stacks() const;

  // By the bets in view.
  Stacks stacks_if(Winner winner) const;

  // The seat that `number` must finish ahead of: the best of the others that would not fit above the line
  // with it.
  int rival_of(int number) const;
};

}  // namespace baccarat::tournament
