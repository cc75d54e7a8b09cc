#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "odds/composition.hpp"
#include "rules/bets.hpp"

namespace baccarat {

// Ordered sequences of six cards, by the round that they deal. A round that leaves some of the six unused
// counts once for every way to choose them.
struct RoundCounts {
  using ByTotals = std::array<std::array<std::int64_t, value_count>, value_count>;

  // By Player's third cards (0 or 1), Banker's third cards, Player's total and Banker's total.
  std::array<std::array<ByTotals, 2>, 2> ways{};

  bool operator==(const RoundCounts&) const = default;

  // The same counts in one row, by place_of_totals().
  using Flat = std::array<std::int64_t, totals_places>;
  Flat flat() const { return std::bit_cast<Flat>(ways); }

  // Calls visit(outcome, ways) for each outcome that can happen. Its pair flags are not set.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int sizes = 0; sizes < 4; ++sizes) {
      for (int totals = 0; totals < value_count * value_count; ++totals) {
        const Outcome outcome{{totals / value_count, totals % value_count}, {2 + sizes / 2, 2 + sizes % 2}};
        const std::int64_t count = ways[sizes / 2][sizes % 2][outcome.total.player][outcome.total.banker];
        if (count != 0) visit(outcome, count);
      }
    }
  }
};

// n (n − 1) … with `length` factors: the ways to draw that many of n cards in order.
constexpr std::int64_t sequences(int n, int length) {
  std::int64_t product = 1;
  for (int i = 0; i < length; ++i) product *= n - i;
  return product;
}

// Exact for up to eight decks. All zero for fewer than six cards.
RoundCounts count_rounds(const ValueCounts& shoe);

}  // namespace baccarat
