#include "import/cells/card_text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "import/cells/words.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr auto rank_names = std::to_array<std::string_view>(
    {"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"});

// Four to a row, in the order of Suit. A longer spelling comes before one that starts it.
constexpr auto suit_names = std::to_array<std::string_view>({
    "spades", "hearts", "diamonds", "clubs",   //
    "spade",  "heart",  "diamond",  "club",    //
    "pique",  "coeur",  "carreau",  "trefle",  //
    "pik",    "herz",   "karo",     "kreuz",   //
    "黑桃",   "红桃",   "方块",     "梅花",    //
    "黑桃",   "紅桃",   "方塊",     "草花",    //
    "黑桃",   "红心",   "方片",     "梅花",    //
    "黑桃",   "紅心",   "方磚",     "梅花",    //
});
constexpr auto joining_words = std::to_array<std::string_view>({"of", "and"});
constexpr std::string_view between_cards = " ,;-|/+_.:[]{}()'\"&";
constexpr std::size_t most_cards = 12;

std::optional<int> take_name(std::string_view& text, Words names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!text.starts_with(names[i])) continue;
    text.remove_prefix(names[i].size());
    return static_cast<int>(i);
  }
  return std::nullopt;
}

// One rank or one suit.
struct RankOrSuit {
  std::optional<Rank> rank;
  Suit suit = Suit::unknown;
};

std::optional<RankOrSuit> take_part(std::string_view& text) {
  if (is_digit(text.front())) {
    const std::size_t length = std::ranges::find_if_not(text, is_digit) - text.begin();
    constexpr int high_ace = 14;
    const auto number = parse_int(text.substr(0, length), 0, high_ace);
    text.remove_prefix(length);
    if (!number || length > 2) return std::nullopt;
    return RankOrSuit{*number == high_ace ? Rank::ace : static_cast<Rank>(*number)};
  }
  if (text.size() > 2 && is_letter(text[1]) && is_letter(text[2])) {
    if (const auto rank = take_name(text, rank_names)) return RankOrSuit{static_cast<Rank>(*rank + 1)};
    if (const auto suit = take_name(text, suit_names)) return RankOrSuit{{}, static_cast<Suit>(*suit % 4)};
  }
  const char letter = text.front();
  text.remove_prefix(1);
  if (const std::size_t suit = std::string_view("shdc").find(letter); suit < 4)
    return RankOrSuit{{}, static_cast<Suit>(suit)};
  if (const std::size_t rank = std::string_view("tjqk").find(letter); rank < 4)
    return RankOrSuit{static_cast<Rank>(10 + rank)};
  return letter == 'a' ? std::optional(RankOrSuit{Rank::ace}) : std::nullopt;
}

bool leads_total(const Word& word) {
  return word.meaning == Meaning::total || word.meaning == Meaning::natural || word.text == "for";
}

std::optional<int> small_number(std::string_view text) {
  std::optional<int> number;
  for (const Word& word : words_of(text)) {
    if (leads_total(word) || word.meaning == Meaning::filler) continue;
    if (word.meaning != Meaning::number || number || word.number < 0 || word.number > 30) return std::nullopt;
    number = word.number;
  }
  return number;
}

// What each byte is as a plain rank or suit, from 1.
struct PlainLetters {
  std::array<std::uint8_t, 256> rank{};
  std::array<std::uint8_t, 256> suit{};
};

constexpr PlainLetters plain_letters = [] {
  PlainLetters letters;
  const auto fill = [](auto& table, std::string_view spellings) {
    for (std::size_t i = 0; i < spellings.size(); ++i)
      table[static_cast<unsigned char>(spellings[i])] = static_cast<std::uint8_t>(i + 1);
  };
  for (const std::string_view ranks : {"0A23456789TJQK", "0a23456789tjqk", "01"}) fill(letters.rank, ranks);
  for (const std::string_view suits : {"SHDC", "shdc"}) fill(letters.suit, suits);
  return letters;
}();

bool take_plain_card(std::string_view& text, Card& card) {
  const bool is_ten = text.size() > 1 && text[0] == '1' && text[1] == '0';
  const int rank = text.empty() ? 0 : plain_letters.rank[static_cast<unsigned char>(text[0])];
  if (rank == 0) return false;
  text.remove_prefix(is_ten ? 2 : 1);
  const int suit = text.empty() ? 0 : plain_letters.suit[static_cast<unsigned char>(text[0])];
  if (suit > 0) text.remove_prefix(1);
  card = {is_ten ? Rank::ten : static_cast<Rank>(rank - 1),
          suit > 0 ? static_cast<Suit>(suit - 1) : Suit::unknown};
  return card.rank != Rank::zero || suit == 0;
}

// Where a total might begin: at the last bracket or sign, or at a word such as "total".
std::size_t start_of_total(std::string_view text) {
  const std::size_t sign = text.find_last_of("([=>");
  if (sign != std::string_view::npos && sign > 0 && small_number(text.substr(sign)) &&
      read_cards(text.substr(sign)).value_or(std::vector<Card>{}).size() < 2) {
    const auto before = words_of(text.substr(0, sign));
    if (before.empty() || before.back().meaning != Meaning::total)
      return sign - (text[sign - 1] == '=' ? 1 : 0);
  }
  if (text.size() < 8) return std::string_view::npos;
  const auto words = words_of(text);
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (!leads_total(words[i])) continue;
    return (i + 1 < words.size() ? words[i] : words[i - 1]).text.data() - text.data();
  }
  return std::string_view::npos;
}

}  // namespace

std::optional<std::vector<Card>> read_cards(std::string_view text) {
  std::vector<Card> cards;
  std::optional<bool> suit_comes_first;
  Suit waiting = Suit::unknown;
  while (!text.empty()) {
    if (between_cards.find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
      continue;
    }
    if (take_name(text, joining_words)) continue;
    const auto part = take_part(text);
    if (!part || cards.size() > most_cards) return std::nullopt;
    if (!suit_comes_first) suit_comes_first = !part->rank;
    if (part->rank) {
      cards.push_back({*part->rank, std::exchange(waiting, Suit::unknown)});
    } else if (std::exchange(*suit_comes_first ? waiting : cards.back().suit, part->suit) != Suit::unknown) {
      return std::nullopt;
    }
  }
  if (waiting != Suit::unknown) return std::nullopt;
  // Some write a ten as 0 to keep each card to two characters. A worth alone never has a suit.
  for (Card& card : cards) {
    if (card.rank == Rank::zero && card.suit != Suit::unknown) card.rank = Rank::ten;
  }
  return cards;
}

std::optional<WrittenHand> read_hand(std::string_view text) {
  constexpr std::size_t longest = 200;
  if (text.size() > longest || is_fraction(text) || is_time_of_day(text)) return std::nullopt;
  if (const std::size_t split = start_of_total(text); split != std::string_view::npos) {
    auto cards = read_cards(text.substr(0, split));
    const auto total = small_number(text.substr(split));
    if (cards && total) return WrittenHand{std::move(*cards), total};
  }
  if (const std::size_t open = text.find_first_of("(["); open != std::string_view::npos && open > 0) {
    auto cards = read_cards(text.substr(open));
    const auto total = small_number(text.substr(0, open));
    if (cards && cards->size() > 1 && total) return WrittenHand{std::move(*cards), total};
  }
  auto cards = read_cards(text);
  return cards ? std::optional(WrittenHand{std::move(*cards)}) : std::nullopt;
}

std::optional<std::vector<Card>> read_digits_as_cards(std::string_view text) {
  std::string spaced;
  for (std::size_t i = 0; i < text.size() && i <= most_cards; ++i) {
    spaced += text[i];
    if (!text.substr(i).starts_with("10")) spaced += ' ';
  }
  return text.size() > most_cards ? std::nullopt : read_cards(spaced);
}

std::optional<Card> plain_card(std::string_view text) {
  Card card;
  return take_plain_card(text, card) && text.empty() ? std::optional(card) : std::nullopt;
}

std::optional<Hand> plain_hand(std::string_view text) {
  Hand hand;
  for (Card card; hand.size() < Hand::max_size && take_plain_card(text, card); text.remove_prefix(1)) {
    hand.add(card);
    if (text.empty()) return hand.size() > 1 ? std::optional(hand) : std::nullopt;
    if (text[0] != ' ' && text[0] != '-' && text[0] != ',' && text[0] != '|') break;
  }
  return std::nullopt;
}

bool is_fraction(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return text.ends_with('%') ||
         (text.size() > 2 && text.starts_with("0.") && std::ranges::all_of(text.substr(2), is_digit));
}

std::optional<std::uint64_t> number_in(std::string_view id) {
  if (const auto number = parse_unsigned(id)) return number;
  id.remove_prefix(std::ranges::find_if(id, is_digit) - id.begin());
  while (!id.empty() && (id.back() & 0x80) != 0) id.remove_suffix(1);  // "第17局"
  // A day, a shoe and a round: "20260314-07-051".
  if (const std::size_t dash = id.find_last_of("-_"); dash != std::string_view::npos && dash > 5) {
    constexpr std::uint64_t most = 9999;
    const auto start = id.size() > 20 ? std::nullopt : number_in(id.substr(0, dash));
    const auto end = parse_unsigned(id.substr(dash + 1));
    return start && end && *end <= most ? std::optional(*start * (most + 1) + *end) : std::nullopt;
  }
  return parse_unsigned(id.ends_with(')') || id.ends_with(':') ? id.substr(0, id.size() - 1)
                                                               : without_zero_decimals(id));
}

bool is_time_of_day(std::string_view text) {
  const std::size_t colon = text.find(':');
  return colon > 0 && colon < text.size() - 2 && text.size() > 3 && is_digit(text[colon - 1]) &&
         is_digit(text[colon + 1]) && is_digit(text[colon + 2]);
}

std::string_view without_zero_decimals(std::string_view text) {
  if (text.ends_with("e+00")) text.remove_suffix(4);
  const std::size_t point = text.find('.');
  const bool zeros = point != std::string_view::npos && point > 0 &&
                     text.find_first_not_of('0', point + 1) == std::string_view::npos;
  return zeros ? text.substr(0, point) : text;
}

}  // namespace baccarat::history
