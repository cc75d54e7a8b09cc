#pragma once

#include <algorithm>
#include <random>

#include "bench/plain_counts.hpp"
#include "table/shoe.hpp"

namespace baccarat {

// The plain way to simulate: wins by Winner over whole eight-deck shoes, until at least `rounds` are dealt.
inline std::array<std::int64_t, 3> plain_deal_rounds(std::int64_t rounds, std::uint64_t seed) {
  constexpr int size = max_decks * cards_per_deck;
  std::array<std::uint8_t, size> cards{};
  for (int i = 0; i < size; ++i) cards[i] = static_cast<std::uint8_t>(card_in_new_deck(i).value());
  std::mt19937_64 random(seed);
  std::array<std::int64_t, 3> wins{};
  while (rounds > 0) {
    std::shuffle(cards.begin(), cards.end(), random);
    int next = 1 + burn_count(cards[0]);
    for (bool last = false; !last; --rounds) {
      last = size - next <= cards_behind_cut;
      const std::uint8_t* const card = &cards[next];
      const PlainRound end =
          play_plainly((card[0] + card[2]) % 10, (card[1] + card[3]) % 10, card[4], card[5]);
      next += 4 + (end.player_drew ? 1 : 0) + (end.banker_drew ? 1 : 0);
      ++wins[static_cast<std::size_t>(winner_of(end.player, end.banker))];
    }
  }
  return wins;
}

}  // namespace baccarat
