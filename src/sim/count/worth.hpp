#pragma once

#include <array>
#include <cstdint>

#include "odds/composition.hpp"
#include "rules/bets.hpp"

// All that counting asks about a bet. A gain is the bettor's, per unit staked.
namespace baccarat {

// False if what the cards are worth settles the bet, whatever their ranks and suits.
bool reads_faces(Bet bet);

// True if it reads both faces and the draws. Then each exact gain takes milliseconds.
bool is_slow_to_price(Bet bet);

double gain_on(Bet bet, const Round& round, const Rules& rules);

// The mean over every round that the shoe can deal. It must hold six cards.
double exact_gain(Bet bet, const Composition& shoe, const Rules& rules);

// The rounds that cards of given worths deal, and what they pay a bet that reads no faces.
class PaysByWorth {
public:
  PaysByWorth(Bet bet, const Rules& rules);

  // The sums are of each hand's first two cards. The fifth and sixth need not be used.
  static constexpr std::size_t opening(std::size_t player_sum, std::size_t banker_sum, std::size_t fifth) {
    return (player_sum * sums + banker_sum) * value_count + fifth;
  }
  int cards_used(std::size_t opening) const { return cards_used_[opening]; }
  double gain(std::size_t opening, std::size_t sixth) const { return gains_[rows_[opening] + sixth]; }

private:
  static constexpr std::size_t sums = 2 * value_count - 1;
  static constexpr std::size_t openings = sums * sums * value_count;

  std::array<std::uint8_t, openings> cards_used_{};
  std::array<std::uint16_t, openings>
      rows_{};  // in gains_; openings that pay alike share one, to stay in cache
  std::array<double, std::size_t{value_count} * value_count * value_count * value_count> gains_{};
};

}  // namespace baccarat
