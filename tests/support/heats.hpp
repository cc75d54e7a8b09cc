#pragma once

#include <cstdint>

#include "tournament/rivals.hpp"

// Heats that the computer plays alone, for the tests and the benchmark.
namespace baccarat::test {

inline void play_hand(tournament::Tournament& game, tournament::Skill home, tournament::Skill others) {
  while (const auto seat = game.heat().to_bet()) play_turn(game, seat == home_seat ? home : others);
  game.deal();
  game.finish();
}

inline void play_heat(tournament::Tournament& game, tournament::Skill home, tournament::Skill others) {
  while (!game.heat().is_done()) play_hand(game, home, others);
}

// How often the home seat goes through the first heat of seeds 1 to `heats`.
inline double share_through(int heats, tournament::Skill home, tournament::Skill others) {
  int through = 0;
  for (int seed = 1; seed <= heats; ++seed) {
    tournament::Tournament game(static_cast<std::uint64_t>(seed));
    play_heat(game, home, others);
    through += game.heat().is_through(home_seat) ? 1 : 0;
  }
  return static_cast<double>(through) / heats;
}

// What that leaves to each of the other six.
inline double share_of_each_other(double home_share) {
  return (places_in(tournament::Stage::heat) - home_share) / (seat_count - 1);
}

}  // namespace baccarat::test
