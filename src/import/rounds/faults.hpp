#pragma once

#include <cstdint>

#include "record/noted_round.hpp"
#include "rules/drawing.hpp"

// What the rules have against a round. A reading is tried by these, and the audit puts them into words.
namespace baccarat::history {

inline bool drew_wrongly(const NotedRound& noted, Side side) {
  return noted.has_cards() && decide(side, noted.cards).draws != (noted.cards[side].size() == Hand::max_size);
}

inline bool has_wrong_total(const NotedRound& noted, Side side) {
  return noted.stated_total[side] && noted.stated_total[side] != noted.total(side);
}

inline bool has_wrong_winner(const NotedRound& noted) {
  return noted.stated_winner && noted.stated_winner != noted.winner();
}

// People slip, but a reading with a fault in more than one round of three is the wrong reading.
constexpr bool fits_the_rules(std::int64_t faults, std::int64_t rounds) { return faults * 3 <= rounds; }

inline int count_faults(const NotedRound& noted) {
  int faults = has_wrong_winner(noted) ? 1 : 0;
  if (drew_wrongly(noted, Side::player) || drew_wrongly(noted, Side::banker)) ++faults;
  if (has_wrong_total(noted, Side::player) || has_wrong_total(noted, Side::banker)) ++faults;
  return faults;
}

}  // namespace baccarat::history
