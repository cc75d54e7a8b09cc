#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/rule_set.hpp"

// What a round's bets are paid under, as our exports carry it.
namespace baccarat::history {

// "rules=half-on-six decks=8 tie=9 commission=5 pays=banker-six=12,23", as in a record's `table` line.
std::string terms_text(const Rules& rules);

// Any of those settings, in any order. What they leave out is the default. Nothing for any other text.
std::optional<Rules> read_terms(std::string_view text);

}  // namespace baccarat::history
