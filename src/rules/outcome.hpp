#pragma once

#include <cstddef>

#include "rules/round.hpp"

// What bets read of a round, and a number for each thing that most of them can tell apart.
namespace baccarat {

struct Outcome {
  BySide<int> total;
  BySide<int> size;
  BySide<bool> pair;
  bool suited_pair = false;  // in either hand
  bool twin_pairs = false;   // both hands have a pair, of one rank
  Round cards;               // may be left out for a bet that reads only totals and sizes, or only pairs
};

Outcome outcome_of(const Round& round);

inline constexpr std::size_t totals_places = 400;

constexpr std::size_t place_of_totals(const Outcome& outcome) {
  const int sizes = (outcome.size.player - 2) * 2 + outcome.size.banker - 2;
  return sizes * 100 + outcome.total.player * 10 + outcome.total.banker;
}

constexpr Outcome totals_at(std::size_t place) {
  const auto number = static_cast<int>(place);
  return {{number / 10 % 10, number % 10}, {2 + number / 200, 2 + number / 100 % 2}};
}

inline constexpr std::size_t pairs_places = 16;

constexpr std::size_t place_of_pairs(const Outcome& outcome) {
  return int{outcome.pair.player} + 2 * int{outcome.pair.banker} + 4 * int{outcome.suited_pair} +
         8 * int{outcome.twin_pairs};
}

// One hand's first two cards: their ranks, the lower first, and whether they share a suit.
inline constexpr std::size_t first_two_places = std::size_t{2} * ranks_per_suit * ranks_per_suit;

constexpr std::size_t place_of_first_two(int lower, int higher, bool suited) {
  return ((lower - 1) * ranks_per_suit + higher - 1) * 2 + int{suited};
}

}  // namespace baccarat
