#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Which bet: one of those in shipped.bets, or one from somebody's own file.
namespace baccarat {

// The lowest byte is the bet's place in a ByBet. The rest is 0, or the OwnBets that it comes from.
enum class Bet : std::uint64_t {
  player,
  banker,
  tie,
  player_pair,
  banker_pair,
  either_pair,
  suited_pair,
  player_margin,
  banker_margin,
  three_card_seven,
  three_card_eight,
  banker_six,
  small,
  big,
  small_six,
  big_six,
  player_seven,
  seven_over_six,
  tiered_pair,
  tie_0,
  tie_1,
  tie_2,
  tie_3,
  tie_4,
  tie_5,
  tie_6,
  tie_7,
  tie_8,
  tie_9,
};

// In the order of shipped.bets, which is also that of a record's payouts. A new one goes at the end.
// clang-format off
inline constexpr auto bet_names = std::to_array<std::string_view>({
    "player", "banker", "tie", "player-pair", "banker-pair", "either-pair", "suited-pair", "player-margin",
    "banker-margin", "three-card-seven", "three-card-eight", "banker-six", "small", "big", "small-six", "big-six",
    "player-seven", "seven-over-six", "tiered-pair", "tie-0", "tie-1", "tie-2", "tie-3", "tie-4", "tie-5", "tie-6",
    "tie-7", "tie-8", "tie-9", "three-card-nine", "matched-sevens", "any-of-four", "three-card-six",
    "six-or-seven-fails", "eight-over-six", "natural-nine-over-seven", "drawn-nine-over-one",
    "drawn-nine-over-seven", "player-natural-eight", "banker-natural-eight", "player-natural-nine",
    "banker-natural-nine", "bad-beat", "player-suited", "banker-suited"});
// clang-format on

// Those that we ship. bets_of() adds a table's own.
inline constexpr auto all_bets = [] {
  std::array<Bet, bet_names.size()> bets{};
  for (std::size_t i = 0; i < bets.size(); ++i) bets[i] = static_cast<Bet>(i);
  return bets;
}();

inline constexpr std::size_t max_own_bets = 32;
inline constexpr std::size_t bet_places = all_bets.size() + max_own_bets;

constexpr std::size_t place_of(Bet bet) { return static_cast<std::uint8_t>(bet); }
constexpr bool is_own(Bet bet) { return bet > all_bets.back(); }
constexpr bool is_side_bet(Bet bet) { return bet > Bet::tie; }
constexpr bool is_tie_on_total(Bet bet) { return bet >= Bet::tie_0 && bet <= Bet::tie_9; }
constexpr bool is_pair_bet(Bet bet) { return !is_own(bet) && bet_names[place_of(bet)].ends_with("-pair"); }

template <class T>
struct ByBet {
  std::array<T, bet_places> values{};

  bool operator==(const ByBet&) const = default;
  constexpr T& operator[](Bet bet) { return values[place_of(bet)]; }
  constexpr const T& operator[](Bet bet) const { return values[place_of(bet)]; }
};

}  // namespace baccarat
