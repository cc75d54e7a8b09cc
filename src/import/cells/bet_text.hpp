#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "rules/bets.hpp"

namespace baccarat::history {

// "banker", "b", "on punto", "Player pair", or one of our own names, after fold(). A side bet whose pays
// differ from house to house, such as "dragon bonus", is none.
std::optional<Bet> read_bet(std::string_view text, OwnBets own = OwnBets::none);

// "$50 on Banker" or "Player pair 10", as the file has it.
std::optional<std::pair<Bet, Money>> read_staked_bet(std::string_view text, OwnBets own);

// "usd" or "chips", after fold().
bool is_currency_word(std::string_view word);

struct AmountStyle {
  bool in_cents = false;
  bool has_decimal_comma = false;
};

// "25", "+47.50", "-$1,000", "(20)", "9,50 €", "CHF 5", as the file has it. Parts of a cent are dropped, as a
// table does.
std::optional<Money> read_amount(std::string_view text, AmountStyle style = {});

// "9,50" or "1.000,00", which only a decimal comma explains.
bool shows_decimal_comma(std::string_view text);

}  // namespace baccarat::history
