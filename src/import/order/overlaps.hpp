#pragma once

#include <vector>

#include "import/order/arrange.hpp"

// Rounds that a file has twice, as when exports are pasted together.
namespace baccarat::history {

// Odds against two rounds being the same by chance are counted in bits. With these many, it is a repeat.
inline constexpr int bits_of_proof = 10;
inline int bits_in(const HeldRound& round) {
  constexpr int bits_in_totals = 5;
  if (round.has_cards || round.clues.number > most_rounds_in_shoe) return bits_of_proof;
  return round.has_totals ? bits_in_totals : 1;
}

// Exports that were pasted together in any order, by the times at which they begin.
void sort_exports(std::vector<HeldRound*>& rounds, Arranging& arranging);

// Where one export begins with rounds that another has, those go. With no dates, the later may stand first.
void drop_overlaps(std::vector<HeldRound*>& rounds, Arranging& arranging);

// A row that comes again with the same long id, or with the same cards at the same time.
void drop_doubles(std::vector<HeldRound*>& rounds, Arranging& arranging);

}  // namespace baccarat::history
