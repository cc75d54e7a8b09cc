#pragma once

#include <array>
#include <string>
#include <string_view>

#include "odds/composition.hpp"
#include "rules/bets.hpp"

// What each card's removal does to a bet, and the whole numbers that a counter keeps in its place.
namespace baccarat {

// Both are by a card's worth. People and JSON have them in `tag_order`: ace to nine, then ten.
using Effects = std::array<double, value_count>;
using Tags = std::array<int, value_count>;
inline constexpr std::array<int, value_count> tag_order{1, 2, 3, 4, 5, 6, 7, 8, 9, 0};
inline constexpr int largest_tag = 1000;

// The change in the bettor's gain per unit when one card leaves a full shoe.
Effects effects_of_removal(Bet bet, const Rules& rules);

// The smallest balanced tags that follow the effects closely. All 0 where no worth has an effect.
Tags tags_for(const Effects& effects);

// Over the thirteen ranks, from -1 to 1. It is 0 where either does not vary.
double correlation(const Tags& tags, const Effects& effects);

// Ten whole numbers between blanks or commas.
Parsed<Tags> parse_tags(std::string_view text);
std::string to_text(const Tags& tags);

// "A", "2" … "10".
std::string_view worth_text(int worth);

}  // namespace baccarat
