#include "rules/card.hpp"

#include <algorithm>
#include <array>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view rank_letters = "0A23456789TJQK";
constexpr std::string_view suit_letters = "SHDC";

std::string_view letter(Rank rank) { return rank_letters.substr(static_cast<std::size_t>(rank), 1); }
std::string_view letter(Suit suit) { return suit_letters.substr(static_cast<std::size_t>(suit), 1); }

std::optional<Suit> parse_suit(std::string_view text) {
  if (text.empty()) return Suit::unknown;
  // Phone keyboards add a mark that asks for the emoji or the text form.
  if (text.ends_with("\uFE0F") || text.ends_with("\uFE0E")) text.remove_suffix(3);
  static constexpr std::array<std::string_view, 12> spellings{"S", "H", "D", "C", "♠", "♥",
                                                              "♦", "♣", "♤", "♡", "♢", "♧"};
  const auto index = index_of(text, spellings);
  return index ? std::optional(static_cast<Suit>(*index % 4)) : std::nullopt;
}

}  // namespace

std::string to_text(Card card) { return std::string(letter(card.rank)).append(letter(card.suit)); }

std::string to_text(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) append_part(text, to_text(card));
  return text;
}

std::string_view index_text(Rank rank) { return rank == Rank::ten ? "10" : letter(rank); }

std::string spoken(Rank rank) {
  const bool is_number = rank >= Rank::two && rank <= Rank::ten;
  return is_number ? std::string(index_text(rank)) : tr(key_of("rank.", letter(rank)));
}

std::string spoken(Card card) {
  return card.suit == Suit::unknown ? spoken(card.rank)
                                    : tr(key_of("suit.", letter(card.suit)), spoken(card.rank));
}

std::optional<Card> parse_card(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const bool ten = text.starts_with("10");
  const std::size_t rank = rank_letters.find(ten ? "T" : upper_case(text.substr(0, 1)), 1);
  const auto suit = parse_suit(text.substr(ten ? 2 : 1));
  if (rank == std::string_view::npos || !suit) return std::nullopt;
  return Card{static_cast<Rank>(rank), *suit};
}

Parsed<std::vector<Card>> parse_cards(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), ',', ' ');
  std::vector<Card> cards;
  for (const std::string_view word : split_words(spaced)) {
    const auto card = parse_card(word);
    if (!card) return Error{tr("error.card", cited(word), cards.size() + 1)};
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace baccarat
