#pragma once

#include "odds/round_counts.hpp"
#include "rules/drawing.hpp"

// The plain way to count. The benchmark times it, and the tests check the fast counts against it.
namespace baccarat {

struct PlainRound {
  int player;
  int banker;
  bool player_drew;
  bool banker_drew;
};

inline PlainRound play_plainly(int player, int banker, int fifth, int sixth) {
  if (has_natural(player, banker)) return {player, banker, false, false};
  if (!drawing_totals.contains(player)) {
    if (drawing_totals.contains(banker)) return {player, (banker + fifth) % 10, false, true};
    return {player, banker, false, false};
  }
  if (banker_draws_against(banker).contains(fifth))
    return {(player + fifth) % 10, (banker + sixth) % 10, true, true};
  return {(player + fifth) % 10, banker, true, false};
}

inline RoundCounts plain_count_rounds(ValueCounts shoe) {
  RoundCounts counts;
  for (int a = 0; a < value_count; ++a) {
    const std::int64_t one = shoe[a]--;
    for (int b = 0; b < value_count; ++b) {
      const std::int64_t two = one * shoe[b]--;
      for (int c = 0; c < value_count; ++c) {
        const std::int64_t three = two * shoe[c]--;
        for (int d = 0; d < value_count; ++d) {
          const std::int64_t four = three * shoe[d]--;
          for (int e = 0; e < value_count; ++e) {
            const std::int64_t five = four * shoe[e]--;
            for (int f = 0; f < value_count; ++f) {
              const PlainRound end = play_plainly((a + c) % 10, (b + d) % 10, e, f);
              counts.ways[end.player_drew ? 1 : 0][end.banker_drew ? 1 : 0][end.player][end.banker] +=
                  five * shoe[f];
            }
            ++shoe[e];
          }
          ++shoe[d];
        }
        ++shoe[c];
      }
      ++shoe[b];
    }
    ++shoe[a];
  }
  return counts;
}

}  // namespace baccarat
