#pragma once

#include <doctest/doctest.h>

#include <string_view>

#include "audit/summary_words.hpp"

namespace baccarat::history {

// The round as a record notes it: "player 9 2 4 banker 8 7 2 winner banker".
inline LoggedRound logged(std::string_view noted, std::vector<LoggedBet> bets = {}) {
  const auto round = parse_noted_round(split_words(noted));
  REQUIRE(round);
  return {.noted = *round, .bets = std::move(bets)};
}

inline std::string text_of(const std::vector<Remark>& remarks) {
  std::string text;
  for (const Remark& remark : remarks) append_part(text, (remark.is_warning ? "! " : "") + remark.text);
  return text;
}

}  // namespace baccarat::history
