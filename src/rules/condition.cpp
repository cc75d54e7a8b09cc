#include "rules/condition.hpp"

#include <cstdlib>

namespace baccarat {
namespace {

// Nothing for what the round lacks.
std::optional<int> number_of(const Operand& operand, const RoundFacts& round) {
  const auto& [player, banker] = round.hands;
  if (operand.fact == Fact::number) return operand.number;
  if (operand.fact == Fact::round_cards) return player.cards + banker.cards;
  if (operand.fact == Fact::lead) return std::abs(player.total - banker.total);
  const auto side = side_of(operand.whose, round);
  if (!side) return std::nullopt;
  const HandFacts& hand = round.hands[*side];
  if (operand.fact == Fact::total) return hand.total;
  if (operand.fact == Fact::start) return hand.start;
  if (operand.fact == Fact::cards) return hand.cards;
  return hand.cards == Hand::max_size ? std::optional(hand.third) : std::nullopt;
}

}  // namespace

RoundFacts facts_of(const Outcome& outcome) {
  RoundFacts round{.twins = outcome.twin_pairs};
  for (const Side side : both_sides) {
    const Hand& hand = outcome.cards[side];
    const bool is_suited = hand.size() == 0 ? outcome.pair[side] && outcome.suited_pair
                                            : hand[0].suit == hand[1].suit && hand[0].suit != Suit::unknown;
    round.hands[side] = {outcome.total[side],
                         outcome.size[side],
                         hand.first_total(),
                         hand[2].value(),
                         outcome.pair[side],
                         is_suited,
                         bits_of(hand[0].rank, hand[1].rank)};
  }
  return round;
}

std::optional<Side> side_of(Whose whose, const RoundFacts& round) {
  if (whose <= Whose::banker) return static_cast<Side>(whose);
  const int lead = round.hands.player.total - round.hands.banker.total;
  if (whose == Whose::round || lead == 0) return std::nullopt;
  return (lead > 0) == (whose == Whose::winner) ? Side::player : Side::banker;
}

bool holds(const Operand& operand, const HandFacts& hand) {
  if (operand.fact == Fact::has) return (hand.ranks & bits_of(operand.number)) != 0;
  return operand.fact == Fact::pair ? hand.pair : hand.suited;
}

bool Test::holds(const RoundFacts& round) const {
  if (is_number(left.fact)) {
    const auto a = number_of(left, round);
    const auto b = number_of(right, round);
    return a && b && (orders & (*a < *b ? less : *a == *b ? equal : greater)) != 0;
  }
  if (left.fact == Fact::tie) return round.hands.player.total == round.hands.banker.total;
  if (left.fact == Fact::twins) return round.twins;
  const auto side = side_of(left.whose, round);
  if (!side) return false;
  const HandFacts& hand = round.hands[*side];
  if (left.fact == Fact::natural) return hand.cards == 2 && hand.total >= lowest_natural;
  if (left.fact == Fact::wins) return hand.total > round.hands[other(*side)].total;
  return baccarat::holds(left, hand);
}

}  // namespace baccarat
