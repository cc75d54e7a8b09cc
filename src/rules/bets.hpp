#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "rules/bet_names.hpp"
#include "rules/money.hpp"
#include "rules/outcome.hpp"
#include "rules/rule_set.hpp"

// What a bet pays on a round, and settling it.
namespace baccarat {

enum class Verdict : std::uint8_t { lose, push, win };

std::string_view name_in_file(Bet bet);
constexpr std::string_view name(Bet bet) {
  return is_own(bet) ? name_in_file(bet) : bet_names[place_of(bet)];
}
std::string display(Bet bet);

// Ours, and then the own bets of these rules. One of those takes the place of any of ours that has its name.
std::span<const Bet> bets_of(const Rules& rules);

// Takes casinos' names too, however they are typed.
Parsed<Bet> parse_bet(std::string_view text, const Rules& rules = {});

constexpr Bet bet_on(Winner winner) { return static_cast<Bet>(winner); }
constexpr Bet bet_on(Side side) { return bet_on(win_for(side)); }

using Stakes = ByBet<Money>;
Money total(const Stakes& stakes);

// The gain on a stake, in ten-thousandths of it: -10000 for a loss, 9500 for 1 to 1 less 5%.
struct Payout {
  Verdict verdict = Verdict::lose;
  int basis_points = -basis_points_in_whole;

  bool operator==(const Payout&) const = default;
};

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
