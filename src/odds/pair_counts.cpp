#include "odds/pair_counts.hpp"

#include "odds/round_counts.hpp"

namespace baccarat {
namespace {

// The ways to deal pairs from a group of cards. A suited pair is also a pair.
struct CardGroup {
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

CardGroup copies_of_one_card(int copies) {
  const double two = ways(copies, 2);
  const double four = ways(copies, 4);
  return {copies, two, two, four, four, four};
}

// No card of one group pairs with a card of the other.
CardGroup joined(const CardGroup& a, const CardGroup& b) {
  return {a.cards + b.cards,
          a.pair + b.pair,
          a.suited + b.suited,
          a.pair_and_pair + b.pair_and_pair + 2 * a.pair * b.pair,
          a.suited_and_pair + b.suited_and_pair + a.suited * b.pair + b.suited * a.pair,
          a.suited_and_suited + b.suited_and_suited + 2 * a.suited * b.suited,
          a.twins + b.twins,
          a.suited_twins + b.suited_twins};
}

// Only `left` of the group's cards remain, and nobody knows which: a deal counts by its chance of being
// whole.
CardGroup thinned(const CardGroup& group, int left) {
  if (left == group.cards) return group;
  const auto thin = [&](double count, int length) {
    return left < length ? 0 : count * ways(left, length) / ways(group.cards, length);
  };
  return {left,
          thin(group.pair, 2),
          thin(group.suited, 2),
          thin(group.pair_and_pair, 4),
          thin(group.suited_and_pair, 4),
          thin(group.suited_and_suited, 4),
          thin(group.twins, 4),
          thin(group.suited_twins, 4)};
}

CardGroup group_of(const Composition& shoe, Rank rank) {
  CardGroup group;
  for (int suit = 0; suit < suit_count; ++suit) {
    group = joined(group, copies_of_one_card(shoe.count(rank, static_cast<Suit>(suit))));
  }
  // Within a rank, cards of different suits pair too.
  group.pair = ways(group.cards, 2);
  group.pair_and_pair = ways(group.cards, 4);
  group.suited_and_pair = group.suited * ways(group.cards - 2, 2);
  group.twins = group.pair_and_pair;
  group.suited_twins = 2 * group.suited_and_pair - group.suited_and_suited;
  return thinned(group, shoe.count(rank));
}

CardGroup group_of(const Composition& shoe) {
  CardGroup pips;
  CardGroup tens;
  for (int index = 1; index <= ranks_per_suit; ++index) {
    const auto rank = static_cast<Rank>(index);
    CardGroup& group = rank < Rank::ten ? pips : tens;
    group = joined(group, group_of(shoe, rank));
  }
  return joined(pips, thinned(tens, shoe.values()[0]));
}

}  // namespace

std::array<PairCount, 9> count_pairs(const Composition& shoe) {
  const CardGroup all = group_of(shoe);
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
