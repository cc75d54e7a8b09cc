#include "odds/composition.hpp"

#include <numeric>

#include "text/catalogue.hpp"

namespace baccarat {

Composition::Composition(int decks) : decks_(decks) {
  if (is_infinite()) decks = 1;
  for (int position = 0; position < cards_per_deck; ++position) {
    const Card card = card_in_new_deck(position);
    values_[card.value()] += decks;
    ranks_[static_cast<int>(card.rank)] += decks;
    cards_[static_cast<int>(card.rank)][static_cast<int>(card.suit)] = decks;
  }
}

int Composition::size() const { return std::accumulate(values_.begin(), values_.end(), 0); }

bool Composition::remove(Card card) {
  if (is_infinite()) return true;
  const bool has_rank = card.rank != Rank::zero;
  const bool has_suit = has_rank && card.suit != Suit::unknown;
  if (values_[card.value()] == 0 || (has_rank && count(card.rank) == 0) ||
      (has_suit && count(card.rank, card.suit) == 0)) {
    return false;
  }
  --values_[card.value()];
  if (has_rank) --ranks_[static_cast<int>(card.rank)];
  if (has_suit) --cards_[static_cast<int>(card.rank)][static_cast<int>(card.suit)];
  return true;
}

Parsed<Composition> without(Composition shoe, std::span<const Card> cards) {
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (!shoe.remove(cards[i]))
      return Error{tr("odds.error.none-left", spoken(cards[i]), i + 1, shoe.decks())};
  }
  return shoe;
}

}  // namespace baccarat
