#include "import/logged_round.hpp"

#include "import/limits.hpp"
#include "rules/drawing.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void LoggedRound::set_hand(Side side, std::span<const Card> cards, std::string_view written) {
  if (cards.size() == 1 || cards.size() > Hand::max_size) {
    const auto* key = cards.size() == 1 ? "history.one-card" : "history.many-cards";
    flaws.push_back({Fault::draw, tr(key, display(side), cited(written), cards.size())});
    slips.cards[side] = written;
    return;
  }
  noted.cards[side] = {};
  for (const Card card : cards) noted.cards[side].add(card);
}

void LoggedRound::set_dealt(std::span<const Card> cards, std::string_view written) {
  if (cards.size() < 4 || cards.size() > 6) {
    flaws.push_back({Fault::draw, tr("history.round-size", cited(written), cards.size())});
    slips.dealt = written;
    return;
  }
  Round& round = noted.cards = {};
  for (std::size_t i = 0; i < cards.size(); ++i) {
    // Only the rules can tell whose a lone third card is.
    const bool bankers = i == 4 && cards.size() == 5 ? !decide(Side::player, round).draws : i % 2 == 1;
    round[bankers ? Side::banker : Side::player].add(cards[i]);
  }
}

void LoggedRound::set_total(Side side, int total) {
  const Hand& hand = noted.cards[side];
  if (total <= 9 || (hand.size() > 0 && total % 10 == hand.total())) {
    noted.stated_total[side] = static_cast<std::uint8_t>(total % 10);
  } else {
    flaws.push_back({Fault::total, tr("history.high-total", display(side), total)});
    slips.total[side] = std::to_string(total);
  }
}

void LoggedRound::set_bad_winner(std::string_view written) {
  flaws.push_back({Fault::unreadable, tr("history.bad-winner", cited(written))});
  slips.winner = written;
}

void LoggedRound::miss_hands() {
  for (const Side side : both_sides) {
    const bool lacks_cards = noted.cards[side].size() == 0 && noted.cards[other(side)].size() > 0;
    if (flaws.empty() && (lacks_cards || !(has(side) || noted.winner())))
      flaws.push_back({Fault::unreadable, tr("history.missing-hand", display(side))});
  }
}

void LoggedRound::limit_bets() {
  if (bets.size() <= max_bets_in_round) return;
  bets.resize(max_bets_in_round);
  together = {};
  flaws.push_back({Fault::payout, tr("history.many-bets", max_bets_in_round)});
}

std::uint64_t hash_of(const NotedRound& noted) {
  std::uint64_t bits = noted.winner() ? 1 + static_cast<unsigned>(*noted.winner()) : 0;
  for (const Side side : both_sides) {
    for (const Card card : noted.cards[side].cards())
      bits = bits * 71 + static_cast<unsigned>(card.rank) * 5 + static_cast<unsigned>(card.suit);
    bits = bits * 11 + noted.total(side).value_or(10);
  }
  return bits;
}

void LoggedRound::set_result(const Result& result) {
  noted.stated_winner = result.winner;
  for (const Side side : both_sides) noted.stated_pair[side] = noted.stated_pair[side] || result.pair[side];
}

}  // namespace baccarat::history
