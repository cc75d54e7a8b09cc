// Counts every round without dealing any.
//
// An opening is the first four cards, and matters only through its two totals. The cards of a sequence can be
// chosen in any order, so choose the fifth and sixth first, and count the openings that use neither:
//
//   neither = all − those with the fifth − those with the sixth + those with both
//
// The last term is the same either way round, so 55 pairs of values suffice.
#include "odds/round_counts.hpp"

#include <bit>
#include <numeric>

#include "rules/drawing.hpp"

namespace baccarat {
namespace {

// Every count here is a whole number below 2^53, so a double holds it exactly, and multiplies in vector
// lanes.
using Row = std::array<double, value_count>;
using Grid = std::array<Row, value_count>;

// Both hands draw only from totals below these.
constexpr int player_totals = std::bit_width(drawing_totals.bits);
constexpr int banker_totals = [] {
  int total = value_count;
  while (banker_draws_against(total - 1) == ValueSet{}) --total;
  return total;
}();
static_assert(drawing_totals == ValueSet::range(0, player_totals - 1));

using ShortRow = std::array<double, player_totals>;
using SixCardGrid = std::array<ShortRow, banker_totals>;

// For sums from 0 to 29.
constexpr auto last_digit = [] {
  std::array<std::uint8_t, std::size_t{3} * value_count> digits{};
  for (std::size_t sum = 0; sum < digits.size(); ++sum)
    digits[sum] = static_cast<std::uint8_t>(sum % value_count);
  return digits;
}();

// only[n] is 1 at n and 0 elsewhere.
constexpr Grid only = [] {
  Grid rows{};
  for (int n = 0; n < value_count; ++n) rows[n][n] = 1;
  return rows;
}();

struct TwoCardCounts {
  Grid partners{};  // by a card's value and a total: the other cards that make that total with it
  Row hands{};      // by total

  explicit TwoCardCounts(const ValueCounts& shoe) {
    for (int value = 0; value < value_count; ++value) {
      for (int other = 0; other < value_count; ++other) {
        partners[value][last_digit[value + other]] = shoe[other] - only[value][other];
      }
    }
    for (int value = 0; value < value_count; ++value) {
      for (int total = 0; total < value_count; ++total) hands[total] += shoe[value] * partners[value][total];
    }
  }
};

// Any two hands, less those that share a card. Hands that share both cards are taken away twice, so they go
// back once. The grid is symmetric.
Grid count_openings(const ValueCounts& shoe, const TwoCardCounts& two) {
  Grid openings{};
  for (int total = 0; total < value_count; ++total) {
    Row ways{};
    for (int other = 0; other < value_count; ++other) {
      ways[other] = two.hands[total] * (two.hands[other] + 2 * only[total][other]);
    }
    for (int value = 0; value < value_count; ++value) {
      const double holding_one = 4 * shoe[value] * two.partners[value][total];
      for (int other = 0; other < value_count; ++other)
        ways[other] -= holding_one * two.partners[value][other];
    }
    openings[total] = ways;
  }
  return openings;
}

// The openings that hold one given card of this value: it has a partner, and the other hand has neither.
Grid count_openings_with(int value, const TwoCardCounts& two) {
  const Row& partners = two.partners[value];
  Grid in_one_hand{};
  for (int total = 0; total < value_count; ++total) {
    const Row& partners_of_partner = two.partners[last_digit[value_count + total - value]];
    for (int other = 0; other < value_count; ++other) {
      const double other_hands =
          two.hands[other] - 2 * (partners[other] + partners_of_partner[other] - only[total][other]);
      in_one_hand[total][other] = 2 * partners[total] * other_hands;
    }
  }
  Grid openings{};
  for (int a = 0; a < value_count; ++a) {
    for (int b = 0; b < value_count; ++b) openings[a][b] = in_one_hand[a][b] + in_one_hand[b][a];
  }
  return openings;
}

// The openings that hold two given cards, of values x and y: one in each hand, or both in one.
SixCardGrid count_openings_with(int x, int y, const TwoCardCounts& two) {
  const Row& together = only[last_digit[x + y]];
  Row x_partners{};
  Row y_partners{};
  Row other_hands{};
  for (int total = 0; total < lowest_natural; ++total) {
    x_partners[total] = two.partners[x][total] - together[total];
    y_partners[total] = two.partners[y][total] - together[total];
    other_hands[total] = two.hands[total] - 2 * (x_partners[total] + y_partners[total] + together[total]);
  }
  SixCardGrid openings{};
  for (int banker = 0; banker < banker_totals; ++banker) {
    // Where both partners have one value, the second has one card fewer to choose from.
    const Row& taken_from_x = only[last_digit[value_count + banker + x - y]];
    const Row& taken_from_y = only[last_digit[value_count + banker + y - x]];
    for (int player = 0; player < player_totals; ++player) {
      const double apart = y_partners[banker] * (x_partners[player] - taken_from_x[player]) +
                           x_partners[banker] * (y_partners[player] - taken_from_y[player]);
      const double in_one_hand =
          other_hands[banker] * together[player] + together[banker] * other_hands[player];
      openings[banker][player] = 4 * apart + 2 * in_one_hand;
    }
  }
  return openings;
}

class Counter {
public:
  explicit Counter(const ValueCounts& shoe)
      : shoe_(shoe),
        cards_(std::accumulate(shoe.begin(), shoe.end(), 0)),
        two_(shoe),
        all_(count_openings(shoe, two_)) {
    for (int value = 0; value < value_count; ++value) with_[value] = count_openings_with(value, two_);
  }

  void add_four_card_rounds(RoundCounts& counts) const {
    const std::int64_t unused = sequences(cards_ - 4, 2);
    for (int player = 0; player < value_count; ++player) {
      for (int banker = 0; banker < value_count; ++banker) {
        if (player_decision(player, banker).draws || banker_decision(player, banker, std::nullopt).draws)
          continue;
        counts.ways[0][0][player][banker] = static_cast<std::int64_t>(all_[player][banker]) * unused;
      }
    }
  }

  void add_five_card_rounds(RoundCounts& counts) const {
    for (int fifth = 0; fifth < value_count; ++fifth) {
      const std::int64_t last_two = std::int64_t{shoe_[fifth]} * (cards_ - 5);
      for (int banker = 0; banker < lowest_natural; ++banker) {
        const auto ways = [&](int player) {
          return static_cast<std::int64_t>(all_[banker][player] - with_[fifth][banker][player]) * last_two;
        };
        if (!banker_draws_against(banker).contains(fifth)) {
          for (int player = 0; player < player_totals; ++player) {
            counts.ways[1][0][last_digit[player + fifth]][banker] += ways(player);
          }
        }
        if (drawing_totals.contains(banker)) {
          for (int player = player_totals; player < lowest_natural; ++player) {
            counts.ways[0][1][player][last_digit[banker + fifth]] += ways(player);
          }
        }
      }
    }
  }

  void add_six_card_rounds(RoundCounts& counts) const {
    // By the fifth card, Banker's final total and Player's first total.
    std::array<std::array<ShortRow, value_count>, value_count> sums{};
    for (int x = 0; x < value_count; ++x) {
      for (int y = x; y < value_count; ++y) {
        const double last_two = shoe_[x] * (shoe_[y] - only[x][y]);
        const SixCardGrid with_both = count_openings_with(x, y, two_);
        for (int banker = 0; banker < banker_totals; ++banker) {
          ShortRow ways{};
          for (int player = 0; player < player_totals; ++player) {
            ways[player] = last_two * (all_[banker][player] - with_[x][banker][player] -
                                       with_[y][banker][player] + with_both[banker][player]);
          }
          const auto add = [&](int fifth, int sixth) {
            if (!banker_draws_against(banker).contains(fifth)) return;
            ShortRow& sum = sums[fifth][last_digit[banker + sixth]];
            for (int player = 0; player < player_totals; ++player) sum[player] += ways[player];
          };
          add(x, y);
          if (x != y) add(y, x);
        }
      }
    }
    for (int fifth = 0; fifth < value_count; ++fifth) {
      for (int player = 0; player < player_totals; ++player) {
        auto& by_banker = counts.ways[1][1][last_digit[player + fifth]];
        for (int banker = 0; banker < value_count; ++banker) {
          by_banker[banker] += static_cast<std::int64_t>(sums[fifth][banker][player]);
        }
      }
    }
  }

private:
  ValueCounts shoe_;
  int cards_;
  TwoCardCounts two_;
  Grid all_;
  std::array<Grid, value_count> with_{};
};

}  // namespace

RoundCounts count_rounds(const ValueCounts& shoe) {
  RoundCounts counts;
  const Counter counter(shoe);
  counter.add_four_card_rounds(counts);
  counter.add_five_card_rounds(counts);
  counter.add_six_card_rounds(counts);
  return counts;
}

}  // namespace baccarat
