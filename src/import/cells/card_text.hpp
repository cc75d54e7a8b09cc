#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/round.hpp"

// Cards as people write them: 10S, TS, 10♠, ♠10, A-hearts, "ace of spades", K, or a number from 0 to 14.
// All text here has been through fold().
namespace baccarat::history {

// Nothing unless all of the text is cards.
std::optional<std::vector<Card>> read_cards(std::string_view text);

struct WrittenHand {
  std::vector<Card> cards;
  std::optional<int> total;
};

// Cards, with or without a total beside them: "9h 2s (1)", "9,2 = 1", "1 [9 2]".
std::optional<WrittenHand> read_hand(std::string_view text);

// For a cell that is known to hold a whole hand, where "37" is a 3 and a 7.
std::optional<std::vector<Card>> read_digits_as_cards(std::string_view text);

// Shortcuts for the commonest spellings, in any case and with no need of fold(). Where they give an answer it
// is the one that the functions above give.
std::optional<Card> plain_card(std::string_view text);
std::optional<Hand> plain_hand(std::string_view text);

// "0.25" or "45%", which is neither cards nor a total.
bool is_fraction(std::string_view text);

// The number in "17", "17.0", "#17", "17)" or "R-17".
std::optional<std::uint64_t> number_in(std::string_view id);

// "06:00", which is no 6 and 0.
bool is_time_of_day(std::string_view text);

// "7.0" or "7.00e+00", as a spreadsheet or a data frame writes 7.
std::string_view without_zero_decimals(std::string_view text);

}  // namespace baccarat::history
