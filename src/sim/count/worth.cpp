#include "sim/count/worth.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "odds/odds.hpp"
#include "odds/returns.hpp"
#include "rules/drawing.hpp"

namespace baccarat {
namespace {

Round round_of_worths(int player, int banker, int fifth, int sixth) {
  const std::array worths{player, banker, 0, 0, fifth, sixth};
  std::array<Card, worths.size()> cards;
  for (std::size_t i = 0; i < cards.size(); ++i) cards[i].rank = static_cast<Rank>(worths[i]);
  return play_round(cards).value_or(Round{});
}

}  // namespace

bool reads_faces(Bet bet) {
  return (definition_of(bet).facts & bits_of(Fact::pair, Fact::suited, Fact::has, Fact::twins)) != 0;
}

bool is_slow_to_price(Bet bet) { return reads_faces(bet) && definition_of(bet).reads == Reads::cards; }

double gain_on(Bet bet, const Round& round, const Rules& rules) {
  return payout(bet, outcome_of(round), rules).basis_points / double{basis_points_in_whole};
}

double exact_gain(Bet bet, const Composition& shoe, const Rules& rules) {
  // This is the quicker for a pair, but only the other gives a fair bet exactly 0.
  constexpr double rounding = 1e-9;
  const double edge = returns_of(bet, shoe, rules).house_edge;
  return -(std::abs(edge) > rounding ? edge : odds_of(shoe, rules, {&bet, 1})->bets[bet].house_edge);
}

PaysByWorth::PaysByWorth(Bet bet, const Rules& rules) {
  using Row = std::array<double, value_count>;
  std::map<Row, std::size_t> known;
  for (int player = 0; player < value_count; ++player) {
    for (int banker = 0; banker < value_count; ++banker) {
      for (int fifth = 0; fifth < value_count; ++fifth) {
        const int used = baccarat::cards_used(round_of_worths(player, banker, fifth, 0));
        Row row{};
        for (int sixth = 0; sixth < value_count; ++sixth) {
          const bool is_new = sixth == 0 || used == most_cards_in_round;
          row[sixth] = is_new ? gain_on(bet, round_of_worths(player, banker, fifth, sixth), rules) : row[0];
        }
        const std::size_t start = known.try_emplace(row, known.size() * row.size()).first->second;
        std::ranges::copy(row, &gains_[start]);
        for (std::size_t player_sum = player; player_sum < sums; player_sum += value_count) {
          for (std::size_t banker_sum = banker; banker_sum < sums; banker_sum += value_count) {
            cards_used_[opening(player_sum, banker_sum, fifth)] = static_cast<std::uint8_t>(used);
            rows_[opening(player_sum, banker_sum, fifth)] = static_cast<std::uint16_t>(start);
          }
        }
      }
    }
  }
}

}  // namespace baccarat
