#pragma once

#include <string>
#include <string_view>

#include "rules/definition.hpp"

// Files of bets that have been taken up. Each is kept unchanged for the life of the program, under a number
// made from its text, so that a Rules and a Bet stay plain values that mean the same in every thread and
// worker.
namespace baccarat {

inline constexpr std::size_t max_bet_files = 10'000;

// An error lists the file's mistakes, one to a line.
Parsed<OwnBets> take_up_bets(std::string_view text);

// The pays of any that it had before are forgotten.
Rules with_own_bets(Rules rules, OwnBets own);

// The file's alone, in its order.
std::span<const Bet> bets_in(OwnBets own);
OwnBets file_of(Bet bet);

// As a file, without comments.
std::string to_text(OwnBets own);

// The same as one word, for a record's `own-bets=`, and back. Any byte of it may be written as %XX.
std::string to_word(OwnBets own);
Parsed<OwnBets> own_bets_in_word(std::string_view word);

// With only those own bets that are marked, and their pays.
Rules keeping_bets(const Rules& rules, const ByBet<bool>& kept);

}  // namespace baccarat
