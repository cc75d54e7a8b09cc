// Counts every round without dealing any. docs/odds.md has the derivation.
//
// The cards of a sequence can be chosen in any order, so choose the fifth and sixth first. There are 55 pairs
// of values for them, and each leaves a shoe whose first four cards matter only through the two totals.
// Every number here is a whole number below 2^53, so doubles are exact, and they multiply in vector lanes.
#include "odds/round_counts.hpp"

#include "rules/drawing.hpp"

namespace baccarat {
namespace {

using Row = std::array<double, value_count>;
using Grid = std::array<Row, value_count>;

constexpr int last_digit(int sum) { return sum >= value_count ? sum - value_count : sum; }

Grid count_openings(const ValueCounts& shoe) {
  Grid partners{};
  Row hands{};
  for (int value = 0; value < value_count; ++value) {
    for (int other = 0; other < value_count; ++other) {
      partners[value][last_digit(value + other)] = shoe[other] - (other == value ? 1 : 0);
    }
    for (int total = 0; total < value_count; ++total) hands[total] += shoe[value] * partners[value][total];
  }
  Grid openings{};
  for (int player = 0; player < value_count; ++player) {
    Row& row = openings[player];
    for (int banker = 0; banker < value_count; ++banker) row[banker] = hands[player] * hands[banker];
    for (int value = 0; value < value_count; ++value) {
      const double sharing = 4 * shoe[value] * partners[value][player];
      for (int banker = 0; banker < value_count; ++banker) row[banker] -= sharing * partners[value][banker];
    }
    row[player] += 2 * hands[player];
  }
  return openings;
}

}  // namespace

RoundCounts count_rounds(const ValueCounts& shoe) {
  RoundCounts counts;
  ValueCounts rest = shoe;
  for (int fifth = 0; fifth < value_count; ++fifth) {
    const int fifths = rest[fifth]--;
    for (int sixth = 0; sixth < value_count; ++sixth) {
      const int sixths = rest[sixth]--;
      const Grid openings = count_openings(rest);
      for (int player = 0; player < value_count; ++player) {
        for (int banker = 0; banker < value_count; ++banker) {
          const bool p = player_decision(player, banker).draws;
          const bool b = banker_decision(player, banker, p ? std::optional(fifth) : std::nullopt).draws;
          counts.ways[p][b][last_digit(player + (p ? fifth : 0))]
                     [last_digit(banker + (b ? (p ? sixth : fifth) : 0))] +=
              static_cast<std::int64_t>(openings[player][banker] * fifths * sixths);
        }
      }
      ++rest[sixth];
    }
    ++rest[fifth];
  }
  return counts;
}

}  // namespace baccarat
