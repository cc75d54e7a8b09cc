#include "record/noted_round.hpp"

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

}  // namespace

std::optional<int> NotedRound::total(Side side) const {
  if (cards[side].size() > 0) return cards[side].total();
  return stated_total[side];
}

std::optional<Winner> NotedRound::winner() const {
  const auto player = total(Side::player);
  const auto banker = total(Side::banker);
  return player && banker ? winner_of(*player, *banker) : stated_winner;
}

std::optional<Result> NotedRound::result() const {
  const auto won = winner();
  if (!won) return std::nullopt;
  Result shown{*won, stated_pair};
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
  std::string text;
  for (const Side side : both_sides) {
    const auto total = noted.stated_total[side];
    if (noted.cards[side].size() > 0 || total) text.append(" ").append(name(side));
    append_part(text, to_text(noted.cards[side].cards()));
    if (total) append_part(text, std::to_string(*total), " = ");
  }
  if (noted.stated_winner) text.append(" winner ").append(name(*noted.stated_winner));
  for (const Side side : both_sides) {
    if (noted.stated_pair[side]) text.append(" pair ").append(name(side));
  }
  return text;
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
  if (!sound || !words.empty()) return Error{tr("record.bad-noted")};
  return noted;
}

std::string digest_line(std::int64_t number, const NotedRound& noted) {
  return "round " + std::to_string(number) + to_text(noted.corrected());
}

}  // namespace baccarat
