#pragma once

#include <array>
#include <span>

#include "rules/rule_set.hpp"
#include "text/parsed.hpp"

// Which cards are left in a shoe.
namespace baccarat {

inline constexpr int value_count = 10;
inline constexpr int suit_count = 4;
inline constexpr int most_cards_in_round = 6;

// How many cards are worth 0, 1 … 9.
using ValueCounts = std::array<int, value_count>;

// The cards that a shoe may still hold. A card can leave it with its suit unknown, or as "worth nothing"
// with its rank unknown: then the finer counts keep it, as one of the candidates.
class Composition {
public:
  Composition() = default;
  explicit Composition(int decks);
  bool operator==(const Composition&) const = default;

  int decks() const { return decks_; }

  // Such a shoe counts as one deck, which no card ever leaves.
  bool is_infinite() const { return decks_ == infinite_decks; }
  int size() const;
  const ValueCounts& values() const { return values_; }
  int count(Rank rank) const { return ranks_[static_cast<int>(rank)]; }
  int count(Rank rank, Suit suit) const { return cards_[static_cast<int>(rank)][static_cast<int>(suit)]; }

  // False, with nothing changed, if no such card is left.
  bool remove(Card card);

private:
  int decks_ = 0;
  ValueCounts values_{};
  std::array<int, ranks_per_suit + 1> ranks_{};
  std::array<std::array<int, suit_count>, ranks_per_suit + 1> cards_{};
};

inline Composition full_shoe(int decks) { return Composition(decks); }

// An error names the first card that the shoe cannot hold.
Parsed<Composition> without(Composition shoe, std::span<const Card> cards);

}  // namespace baccarat
