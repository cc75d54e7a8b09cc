#include "odds/pair_counts.hpp"

#include "odds/round_counts.hpp"

namespace baccarat {
namespace {

// The ways to deal pairs from a heap of cards. A suited pair is also a pair.
struct Heap {
  int cards = 0;
  double pair = 0;  // one hand
  double suited = 0;
  double pair_and_pair = 0;  // both hands, in this order
  double suited_and_pair = 0;
  double suited_and_suited = 0;
  double twins = 0;         // both hands, of one rank
  double suited_twins = 0;  // and at least one of them suited
};

double ways(int cards, int length) { return static_cast<double>(sequences(cards, length)); }

Heap copies_of_one_card(int copies) {
  const double two = ways(copies, 2);
  const double four = ways(copies, 4);
  return {copies, two, two, four, four, four};
}

// No card of one heap pairs with a card of the other.
Heap joined(const Heap& a, const Heap& b) {
  return {a.cards + b.cards,
          a.pair + b.pair,
          a.suited + b.suited,
          a.pair_and_pair + b.pair_and_pair + 2 * a.pair * b.pair,
          a.suited_and_pair + b.suited_and_pair + a.suited * b.pair + b.suited * a.pair,
          a.suited_and_suited + b.suited_and_suited + 2 * a.suited * b.suited,
          a.twins + b.twins,
          a.suited_twins + b.suited_twins};
}

// Only `left` of the heap's cards remain, and nobody knows which: a deal counts by its chance of being whole.
Heap thinned(const Heap& heap, int left) {
  if (left == heap.cards) return heap;
  const auto thin = [&](double count, int length) {
    return left < length ? 0 : count * ways(left, length) / ways(heap.cards, length);
  };
  return {left,
          thin(heap.pair, 2),
          thin(heap.suited, 2),
          thin(heap.pair_and_pair, 4),
          thin(heap.suited_and_pair, 4),
          thin(heap.suited_and_suited, 4),
          thin(heap.twins, 4),
          thin(heap.suited_twins, 4)};
}

Heap heap_of(const Composition& shoe, Rank rank) {
  Heap heap;
  for (int suit = 0; suit < suit_count; ++suit) {
    heap = joined(heap, copies_of_one_card(shoe.count(rank, static_cast<Suit>(suit))));
  }
  // Within a rank, cards of different suits pair too.
  heap.pair = ways(heap.cards, 2);
  heap.pair_and_pair = ways(heap.cards, 4);
  heap.suited_and_pair = heap.suited * ways(heap.cards - 2, 2);
  heap.twins = heap.pair_and_pair;
  heap.suited_twins = 2 * heap.suited_and_pair - heap.suited_and_suited;
  return thinned(heap, shoe.count(rank));
}

Heap heap_of(const Composition& shoe) {
  Heap pips;
  Heap tens;
  for (int index = 1; index <= ranks_per_suit; ++index) {
    const auto rank = static_cast<Rank>(index);
    Heap& heap = rank < Rank::ten ? pips : tens;
    heap = joined(heap, heap_of(shoe, rank));
  }
  return joined(pips, thinned(tens, shoe.values()[0]));
}

}  // namespace

std::array<PairCount, 9> count_pairs(const Composition& shoe) {
  const Heap all = heap_of(shoe);
  const double other_hands = ways(all.cards - 2, 2);
  const double alone = all.pair * other_hands - all.pair_and_pair;
  const double alone_suited = all.suited * other_hands - all.suited_and_pair;
  const double both_suited = 2 * all.suited_and_pair - all.suited_and_suited;
  const auto pairs = [](bool player, bool banker, bool suited, bool twins = false) {
    return Outcome{.pair = {player, banker}, .suited_pair = suited, .twin_pairs = twins};
  };
  return {{{pairs(false, false, false), ways(all.cards, 4) - 2 * alone - all.pair_and_pair},
           {pairs(true, false, false), alone - alone_suited},
           {pairs(true, false, true), alone_suited},
           {pairs(false, true, false), alone - alone_suited},
           {pairs(false, true, true), alone_suited},
           {pairs(true, true, false), all.pair_and_pair - both_suited - (all.twins - all.suited_twins)},
           {pairs(true, true, true), both_suited - all.suited_twins},
           {pairs(true, true, false, true), all.twins - all.suited_twins},
           {pairs(true, true, true, true), all.suited_twins}}};
}

}  // namespace baccarat
