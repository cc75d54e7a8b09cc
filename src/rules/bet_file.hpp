#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/definition.hpp"

// Reading the notation of docs/bets.md.
namespace baccarat {

inline constexpr std::string_view bet_file_header = "baccarat-bets 1";

// A file of this size still fits one line of a record.
inline constexpr std::size_t max_bet_file_bytes = 20'000;
inline constexpr std::size_t max_tiers = 15;
inline constexpr int longest_bet_title = 40;  // in characters
inline constexpr int longest_bet_sentence = 200;

struct Mistake {
  int line = 0;
  std::string message;
};

// "Line 3: …"
std::string describe(const Mistake& mistake);

struct BetFile {
  std::vector<Definition> bets;  // those with no mistake
  std::vector<Mistake> mistakes;
  bool is_readable = true;  // false for what is too long, too new, or no file of bets
};

BetFile read_bet_file(std::string_view text);

// Those of bet_names, and then Banker under each rule set that changes it.
const std::vector<Definition>& shipped_definitions();

}  // namespace baccarat
