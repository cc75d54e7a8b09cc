#include "record/noted_round.hpp"

#include <charconv>

#include "text/catalogue.hpp"

namespace baccarat {
namespace {

bool take(Words& words, std::string_view word) {
  const bool found = !words.empty() && equals_ignoring_case(words.front(), word);
  if (found) words = words.subspan(1);
  return found;
}

bool take_hand(Words& words, Side side, NotedRound& noted) {
  Hand& hand = noted.cards[side];
  for (; !words.empty() && hand.size() < Hand::max_size; words = words.subspan(1)) {
    const auto card = words.front() == "0" ? Card{} : parse_card(words.front());
    if (!card) break;
    hand.add(*card);
  }
  if (take(words, "=")) {
    const auto total = words.empty() ? std::nullopt : parse_int(words.front(), 0, 9);
    if (!total) return false;
    noted.stated_total[side] = static_cast<std::uint8_t>(*total);
    words = words.subspan(1);
  }
  return hand.size() != 1;
}

constexpr std::size_t longest_text = 104;

char* write(char* out, std::string_view text) {
  for (const char c : text) *out++ = c;
  return out;
}

std::string_view spelling_of(Card card) {
  constexpr std::size_t suits = static_cast<std::size_t>(Suit::unknown) + 1;
  static const auto spellings = [] {
    std::array<std::string, (ranks_per_suit + 1) * suits> all;
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = to_text(Card{static_cast<Rank>(i / suits), static_cast<Suit>(i % suits)});
    return all;
  }();
  return spellings[static_cast<std::size_t>(card.rank) * suits + static_cast<std::size_t>(card.suit)];
}

// Gives the end of what it wrote.
char* write_noted(char* out, const NotedRound& noted) {
  for (const Side side : both_sides) {
    const auto total = noted.stated_total[side];
    if (noted.cards[side].size() > 0 || total) out = write(out, side == Side::player ? " player" : " banker");
    for (const Card card : noted.cards[side].cards()) {
      *out++ = ' ';
      out = write(out, spelling_of(card));
    }
    constexpr int most_digits = 3;
    if (total) out = write(out, " = ");
    if (total) out = std::to_chars(out, out + most_digits, *total).ptr;
  }
  if (noted.stated_winner) out = write(write(out, " winner "), name(*noted.stated_winner));
  for (const Side side : both_sides) {
    if (noted.stated_pair[side]) out = write(write(out, " pair "), name(side));
  }
  return noted.stated_natural ? write(out, " natural") : out;
}

}  // namespace

std::optional<Result> NotedRound::result() const {
  const auto won = winner();
  if (!won) return std::nullopt;
  Result shown{*won, stated_pair, has_cards() ? result_of(cards).natural : stated_natural};
  for (const Side side : both_sides) {
    const Hand& hand = cards[side];
    const bool cards_tell = hand.size() > 0 && (hand[0].rank != Rank::zero || hand[1].rank != Rank::zero);
    if (cards_tell) shown.pair[side] = hand.has_pair();
  }
  return shown;
}

NotedRound NotedRound::corrected() const {
  NotedRound right{cards, stated_total, winner(), {}};
  for (const Side side : both_sides) {
    if (cards[side].size() > 0) right.stated_total[side] = static_cast<std::uint8_t>(cards[side].total());
  }
  return right;
}

std::string to_text(const NotedRound& noted) {
  std::array<char, longest_text> text{};
  return {text.data(), write_noted(text.data(), noted)};
}

Parsed<NotedRound> parse_noted_round(Words words) {
  NotedRound noted;
  bool sound = true;
  for (const Side side : both_sides) {
    if (take(words, name(side))) sound = take_hand(words, side, noted) && sound;
  }
  if (take(words, "winner")) {
    for (const Winner winner : {Winner::player, Winner::banker, Winner::tie}) {
      if (!noted.stated_winner && take(words, name(winner))) noted.stated_winner = winner;
    }
    sound = sound && noted.stated_winner;
  }
  while (sound && take(words, "pair")) {
    const Side side = take(words, "player") ? Side::player : Side::banker;
    sound = noted.stated_pair[side] = side == Side::player || take(words, "banker");
  }
  noted.stated_natural = take(words, "natural");
  if (!sound || !words.empty()) return Error{tr("record.bad-noted")};
  return noted;
}

std::string digest_line(std::int64_t number, const NotedRound& noted) {
  return std::string(DigestLine(number, noted).text());
}

DigestLine::DigestLine(std::int64_t number, const NotedRound& noted) {
  char* const after_number =
      std::to_chars(write(text_.data(), "round "), text_.data() + text_.size() - longest_text, number).ptr;
  size_ = static_cast<std::size_t>(write_noted(after_number, noted.corrected()) - text_.data());
}

}  // namespace baccarat
