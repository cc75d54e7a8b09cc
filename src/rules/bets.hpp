#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/bet_table.hpp"
#include "rules/money.hpp"
#include "rules/round.hpp"
#include "rules/rule_set.hpp"

// What a bet pays on a round, and settling it.
namespace baccarat {

inline constexpr auto bet_names = [] {
  std::array<std::string_view, bet_table.size()> names{};
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = bet_table[i].name;
  return names;
}();

inline constexpr auto all_bets = [] {
  std::array<Bet, bet_table.size()> bets{};
  for (std::size_t i = 0; i < bets.size(); ++i) bets[i] = bet_table[i].bet;
  return bets;
}();

constexpr std::string_view name(Bet bet) { return bet_names[static_cast<std::size_t>(bet)]; }
std::string display(Bet bet);
Parsed<Bet> parse_bet(std::string_view text);

constexpr Bet bet_on(Winner winner) { return static_cast<Bet>(winner); }
constexpr Bet bet_on(Side side) { return bet_on(win_for(side)); }
constexpr bool is_side_bet(Bet bet) { return bet > Bet::tie; }

// These read only the pair flags of an Outcome; every other bet reads only its totals and sizes.
constexpr bool is_pair_bet(Bet bet) { return row_of(bet).reads_pairs(); }

template <class T>
struct ByBet {
  std::array<T, all_bets.size()> values{};

  bool operator==(const ByBet&) const = default;
  constexpr T& operator[](Bet bet) { return values[static_cast<std::size_t>(bet)]; }
  constexpr const T& operator[](Bet bet) const { return values[static_cast<std::size_t>(bet)]; }
};

using Stakes = ByBet<Money>;
Money total(const Stakes& stakes);

// The gain on a stake, in ten-thousandths of it: -10000 for a loss, 9500 for 1 to 1 less 5%.
struct Payout {
  Verdict verdict = Verdict::lose;
  int basis_points = -basis_points_in_whole;

  bool operator==(const Payout&) const = default;
};

// The tier that settles the bet. Null if it loses.
const Tier* tier_of(Bet bet, const Outcome& outcome, const Rules& rules);

// `tier` must be one of that bet's own.
Payout payout(Bet bet, const Tier& tier, const Rules& rules);
Payout payout(Bet bet, const Outcome& outcome, const Rules& rules);

// A win is rounded down to whole cents. The stake is taken in two parts so that no product overflows.
constexpr Money net_of(Money stake, Payout pays) {
  const std::int64_t rest = stake.cents % basis_points_in_whole;
  return {stake.cents / basis_points_in_whole * pays.basis_points +
          rest * pays.basis_points / basis_points_in_whole};
}

struct Settlement {
  Bet bet = Bet::player;
  Verdict verdict = Verdict::lose;
  Money stake;
  Money net;  // after commission, whenever that is collected
  Money commission;

  bool operator==(const Settlement&) const = default;
};

Settlement settle(Bet bet, Money stake, const Round& round, const Rules& rules);

}  // namespace baccarat
