#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/parsed.hpp"

namespace baccarat {

// `zero` is a ten or a court card from a source that gives only its worth.
enum class Rank : std::uint8_t {
  zero,
  ace,
  two,
  three,
  four,
  five,
  six,
  seven,
  eight,
  nine,
  ten,
  jack,
  queen,
  king
};
enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs, unknown };

inline constexpr int ranks_per_suit = 13;
inline constexpr int cards_per_deck = 52;
inline constexpr int max_decks = 8;

struct Card {
  Rank rank = Rank::zero;
  Suit suit = Suit::unknown;

  bool operator==(const Card&) const = default;
  constexpr int value() const { return rank < Rank::ten ? static_cast<int>(rank) : 0; }
};

// The order of a new deck: ace to king of spades, then of hearts, diamonds and clubs.
constexpr Card card_in_new_deck(int position) {
  return {static_cast<Rank>(position % ranks_per_suit + 1), static_cast<Suit>(position / ranks_per_suit % 4)};
}

// "9H", "TD", or the rank alone where the suit is unknown.
std::string to_text(Card card);
std::string to_text(std::span<const Card> cards);

// As printed on the card: "9", "10", "Q".
std::string_view index_text(Rank rank);

// "queen", and "queen of hearts".
std::string spoken(Rank rank);
std::string spoken(Card card);

// Takes "TD", "10d", "9♥" and "K".
std::optional<Card> parse_card(std::string_view text);

// Cards between blanks or commas.
Parsed<std::vector<Card>> parse_cards(std::string_view text);

}  // namespace baccarat
