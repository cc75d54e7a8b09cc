#pragma once

#include <array>
#include <optional>

#include "tutor/drill_terms.hpp"

// The ways for a bet to end that the drills on money cover.
namespace baccarat {

struct PayItem {
  Bet bet = Bet::player;
  std::optional<Winner> winner;  // for a main bet
  bool of_commission = false;
  int banker_total = -1;  // any, unless it is a win that some rule set pays differently
  bool loses = false;     // for a side bet
};

// The main bets, and then each side bet winning and losing. An own bet is only its place, until pay_item_at()
// fills it in.
inline constexpr auto pay_items = [] {
  constexpr auto main = std::to_array<PayItem>({
      {Bet::banker, Winner::banker},
      {Bet::banker, Winner::banker, true},
      {Bet::banker, Winner::banker, false, 6},
      {Bet::banker, Winner::banker, true, 6},
      {Bet::banker, Winner::banker, false, 7},
      {Bet::banker, Winner::banker, true, 7},
      {Bet::banker, Winner::player},
      {Bet::banker, Winner::tie},
      {Bet::player, Winner::player},
      {Bet::player, Winner::banker},
      {Bet::player, Winner::tie},
      {Bet::tie, Winner::tie},
      {Bet::tie, Winner::banker},
  });
  std::array<PayItem, main.size() + 2 * (bet_places - winner_names.size())> items{};
  std::size_t count = 0;
  for (const PayItem& item : main) items[count++] = item;
  for (std::size_t place = winner_names.size(); place < bet_places; ++place) {
    items[count++] = {.bet = static_cast<Bet>(place)};
    items[count++] = {.bet = static_cast<Bet>(place), .loses = true};
  }
  return items;
}();

// Nothing if these rules have no bet in that place.
std::optional<PayItem> pay_item_at(int number, const Rules& rules);

// Whether there is an amount to type: a win, or commission that is owed.
bool has_amount(const PayItem& item, const Rules& rules);

// With `must_win`, the item must have an amount.
Round round_for(const PayItem& item, const Rules& rules, bool must_win, Random& random);

// The item that is nearest to what became of a bet on Player or Banker.
int pay_item_of(Bet bet, const Round& round);

}  // namespace baccarat
