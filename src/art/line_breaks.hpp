#pragma once

#include <cstdint>
#include <string_view>

namespace baccarat::art {

// What a dictionary says of a place in Thai or the like.
enum class WordStart : std::uint8_t { unknown, no, yes };

// Whether a line may end before `cluster`. `before` begins the one ahead of it. Spaces are not its concern.
bool may_break_before(std::string_view cluster, char32_t before, WordStart word_start);

// Whether a line that ended at `offset` would cut one of the game's Thai words in two.
bool is_within_compound(std::string_view text, std::size_t offset);

// Whether a space lies between a number and its Chinese or Thai unit, which stay on one line.
bool is_unit_of(char32_t before, std::string_view after_space);

}  // namespace baccarat::art
