#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/bets.hpp"

// What casinos call our bets and rule sets. Several of these are trademarks, so output keeps our names.
namespace baccarat {

// What is left of a name however it is typed: "Dragon 7", "dragon-seven" and "DRAGON7" share one.
std::string name_key(std::string_view name);

// The commonest first. A name that two bets share, such as Dragon Bonus, is given for both.
std::vector<std::string_view> casino_names(Bet bet);
std::vector<std::string_view> casino_names(RuleSet set);

// Our title, with the commonest of those in brackets where it differs.
std::string with_casino_name(Bet bet);
std::string with_casino_name(RuleSet set);

// Those that the text names: by an own bet's name or title, or else by our name or a casino's.
std::vector<Bet> bets_named(std::string_view text, OwnBets own);

// Side bets that a casino offers together.
struct BetSet {
  std::string_view title;
  std::string_view bets;  // our names, between commas
};

inline constexpr auto bet_sets = std::to_array<BetSet>({
    {"5 Treasures", "three-card-seven,three-card-eight,three-card-nine,matched-sevens,any-of-four"},
    {"Dai Bacc", "three-card-seven,three-card-six,six-or-seven-fails"},
    {"Golden Frog", "eight-over-six,natural-nine-over-seven,drawn-nine-over-one,drawn-nine-over-seven"},
});

}  // namespace baccarat
