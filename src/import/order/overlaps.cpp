#include "import/order/overlaps.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <unordered_set>

namespace baccarat::history {
namespace {

using Rounds = std::span<HeldRound*>;

bool may_start_again(const HeldRound& above, const HeldRound& below) {
  const bool is_new_block = above.clues.block != below.clues.block;
  if (below.clues.time)
    return time_of(&below) < time_of(&above) || (is_new_block && time_of(&below) == time_of(&above));
  if (below.clues.number && below.clues.shoe == above.clues.shoe && below.clues.number != above.clues.number)
    return is_new_block || below.clues.number < above.clues.number;
  return is_new_block || (below.clues.shoe_is_numbered && below.clues.shoe < above.clues.shoe);
}

// Where a second export begins with rounds that the first has, those go.
void drop_later_copies(std::vector<HeldRound*>& rounds, Arranging& arranging) {
  constexpr std::size_t tries_per_round = 64;
  const auto are_same = [](const HeldRound* a, const HeldRound* b) {
    const bool is_placed = a->clues.time || a->clues.number > most_rounds_in_shoe;
    // Beside a time, a small number may only count the rows of its export.
    return a->play == b->play && time_of(a) == time_of(b) && a->clues.shoe == b->clues.shoe &&
           a->table == b->table && (a->clues.time || a->clues.id == b->clues.id) &&
           (is_placed || a->section == b->section);
  };
  std::vector<HeldRound*> kept;
  std::size_t tries = 0;
  for (std::size_t i = 0; i < rounds.size();) {
    const Clues& clues = rounds[i]->clues;
    const bool goes_back = i > 0 && may_start_again(*rounds[i - 1], *rounds[i]);
    std::size_t repeated = 0;
    const bool is_placed = clues.id || clues.time;
    for (std::size_t start = 0;
         goes_back && tries < tries_per_round * rounds.size() && start < kept.size() && repeated == 0;
         ++start, ++tries) {
      std::size_t length = 0;
      int bits = 0;
      for (; start + length < kept.size() && i + length < rounds.size() &&
             are_same(kept[start + length], rounds[i + length]);
           ++length, ++tries) {
        const bool is_new_time = length > 0 ? time_of(rounds[i + length]) != time_of(rounds[i + length - 1])
                                            : start > 0 && i + 1 < rounds.size() &&
                                                  time_of(kept[start - 1]) != time_of(rounds[i]) &&
                                                  time_of(rounds[i + 1]) != time_of(rounds[i]) &&
                                                  std::fmod(time_of(rounds[i]).value_or(0), 60) != 0;
        bits += is_new_time ? bits_of_proof : bits_in(*rounds[i + length]);
      }
      const bool ends_first = start + length == kept.size();
      const bool ends_second = i + length == rounds.size() || rounds[i + length]->clues.block != clues.block;
      if (ends_first && (clues.number > 1U || (clues.number && clues.shoe)) && !clues.time)
        bits += bits_of_proof;
      // With nothing to place them, the very same rounds again may be a shoe that was dealt twice.
      const bool is_proved = is_placed
                                 ? bits >= bits_of_proof
                                 : bits >= 2 * bits_of_proof && !(start == 0 && ends_first && ends_second);
      // Rows sorted by their bet go back too, and each adds to its round.
      const bool adds_bets = rounds[i]->has_bets && clues.id && clues.block == kept[start]->clues.block &&
                             clues.row != kept[start]->clues.row;
      if ((ends_first || ends_second) && is_proved && !adds_bets) repeated = length;
    }
    if (repeated == 0) kept.push_back(rounds[i++]);
    for (; repeated > 0; --repeated) arranging.repeats.push_back(rounds[i++]->line);
  }
  rounds = std::move(kept);
}

}  // namespace

void sort_exports(std::vector<HeldRound*>& rounds, Arranging& arranging) {
  std::vector<Rounds> exports;
  for (std::size_t first = 0, end = 1; first < rounds.size(); first = end++) {
    while (end < rounds.size() && !may_start_again(*rounds[end - 1], *rounds[end])) ++end;
    exports.push_back(Rounds(rounds).subspan(first, end - first));
  }
  const auto start_of = [](Rounds each) { return time_of(each.front()); };
  if (std::ranges::is_sorted(exports, {}, start_of)) return;
  ++arranging.moved;
  std::ranges::stable_sort(exports, {}, start_of);
  std::vector<HeldRound*> sorted;
  for (const Rounds each : exports) sorted.insert(sorted.end(), each.begin(), each.end());
  rounds = std::move(sorted);
}

void drop_overlaps(std::vector<HeldRound*>& rounds, Arranging& arranging) {
  std::vector<HeldRound*> swapped = rounds;
  drop_later_copies(rounds, arranging);
  const auto second = std::ranges::find(swapped, swapped.back()->clues.block,
                                        [](const HeldRound* round) { return round->clues.block; });
  if (rounds.size() < swapped.size() || second == swapped.begin() || !time_of(*second)) return;
  std::rotate(swapped.begin(), second, swapped.end());
  drop_later_copies(swapped, arranging);
  if (swapped.size() == rounds.size()) return;
  ++arranging.moved;
  rounds = std::move(swapped);
}

void drop_doubles(std::vector<HeldRound*>& rounds, Arranging& arranging) {
  std::unordered_set<std::uint64_t> seen;  // hashes, since a million rounds may be held
  std::erase_if(rounds, [&](const HeldRound* round) {
    const Clues& clues = round->clues;
    const bool is_known = round->has_cards && (std::fmod(time_of(round).value_or(0), seconds_in_day) != 0 ||
                                               clues.id > most_rounds_in_shoe);
    if (!is_known) return false;
    std::uint64_t hash = 0;
    for (const std::uint64_t part :
         {clues.id.value_or(0), std::bit_cast<std::uint64_t>(time_of(round).value_or(0)), round->play,
          clues.row})
      hash = std::rotl((hash ^ part) * 0x9E37'79B9'7F4A'7C15, 31);
    if (seen.insert(hash).second) return false;
    arranging.repeats.push_back(round->line);
    return true;
  });
}

}  // namespace baccarat::history
