#pragma once

#include <optional>
#include <string>

#include "text/strings.hpp"

// Comparing a record's result lines with the recomputed ones.
namespace baccarat {

bool is_result_line(Words words);

// True if both lines are about the same thing: the round, one seat's bet, or the chips.
bool same_subject(Words claimed, Words expected);

// What the record has wrong, if anything. Spelling may differ: "10d" is "TD" and "25.00" is "25".
std::optional<std::string> difference(Words claimed, Words expected);

}  // namespace baccarat
