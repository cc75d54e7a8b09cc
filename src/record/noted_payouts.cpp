#include "record/noted_payouts.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "rules/own_bets.hpp"

namespace baccarat {
namespace {

constexpr std::uint8_t unknown = 0xFF;

// The kinds of opening that a hand may have had, as bits.
constexpr std::uint8_t unpaired = 1;
constexpr std::uint8_t plain_pair = 2;
constexpr std::uint8_t suited_pair = 4;

// All that is known of what one bet reads.
struct Facts {
  std::uint8_t bet = 0;                         // its place
  std::uint8_t winner = unknown;                // or for a pair bet, whether both hands open with one rank
  BySide<std::uint8_t> hand{unknown, unknown};  // its openings, or ten times its size (0 if unknown) + total
};

std::uint8_t openings_of(const Hand& hand, bool marked, bool denied) {
  if (!shows_whether_paired(hand)) {
    if (marked) return plain_pair | suited_pair;
    return denied ? unpaired : unpaired | plain_pair | suited_pair;
  }
  if (!hand.has_pair()) return unpaired;
  if (hand[0].suit == Suit::unknown || hand[1].suit == Suit::unknown) return plain_pair | suited_pair;
  return hand.has_suited_pair() ? suited_pair : plain_pair;
}

std::uint8_t opens_alike(const Round& cards) {
  if (cards.player.size() == 0 || cards.banker.size() == 0) return unknown;
  const Card player = cards.player[0];
  const Card banker = cards.banker[0];
  if (player.value() != banker.value()) return 0;
  if (player.rank == Rank::zero || banker.rank == Rank::zero) return unknown;
  return player.rank == banker.rank ? 1 : 0;
}

Facts facts_for(Bet bet, const NotedRound& noted, BySide<bool> denies_pair) {
  const bool reads_pairs = definition_of(bet).reads == Reads::pairs;
  Facts facts{static_cast<std::uint8_t>(place_of(bet))};
  for (const Side side : both_sides) {
    if (reads_pairs) {
      facts.hand[side] = openings_of(noted.cards[side], noted.stated_pair[side], denies_pair[side]);
    } else if (const auto total = noted.total(side)) {
      facts.hand[side] = static_cast<std::uint8_t>(10 * noted.cards[side].size() + *total);
    }
  }
  if (const auto winner = noted.winner()) facts.winner = static_cast<std::uint8_t>(*winner);
  if (reads_pairs) facts.winner = opens_alike(noted.cards);
  return facts;
}

std::vector<Outcome> fitting_pairs(const Facts& facts) {
  std::vector<Outcome> outcomes;
  for (const std::uint8_t player : {unpaired, plain_pair, suited_pair}) {
    for (const std::uint8_t banker : {unpaired, plain_pair, suited_pair}) {
      if ((facts.hand.player & player) == 0 || (facts.hand.banker & banker) == 0) continue;
      Outcome outcome{.pair = {player != unpaired, banker != unpaired},
                      .suited_pair = player == suited_pair || banker == suited_pair};
      const bool both = outcome.pair.player && outcome.pair.banker;
      if (!both || facts.winner != 1) outcomes.push_back(outcome);
      outcome.twin_pairs = true;
      if (both && facts.winner != 0) outcomes.push_back(outcome);
    }
  }
  return outcomes;
}

std::vector<Outcome> fitting_hands(const Facts& facts) {
  constexpr int lowest_hand = 20;
  constexpr int highest_hand = 39;
  const auto fits = [](int known, int hand) {
    return known == unknown || known == hand || known == hand % 10;
  };
  std::vector<Outcome> outcomes;
  for (int player = lowest_hand; player <= highest_hand; ++player) {
    for (int banker = lowest_hand; banker <= highest_hand; ++banker) {
      const auto winner = static_cast<std::uint8_t>(winner_of(player % 10, banker % 10));
      if (fits(facts.hand.player, player) && fits(facts.hand.banker, banker) &&
          (facts.winner == unknown || facts.winner == winner)) {
        outcomes.push_back({{player % 10, banker % 10}, {player / 10, banker / 10}});
      }
    }
  }
  return outcomes;
}

// Calls visit(hand) for each hand that these cards may have been, as far as a bet can tell.
template <class Visit>
void for_each_reading(const Hand& hand, const Visit& visit) {
  const auto ranks_of = [](Card card) {
    return card.rank == Rank::zero ? std::vector{Rank::ten, Rank::jack, Rank::queen, Rank::king}
                                   : std::vector{card.rank};
  };
  const bool has_suits = hand[0].suit != Suit::unknown && hand[1].suit != Suit::unknown;
  for (const Rank first : ranks_of(hand[0])) {
    for (const Rank second : ranks_of(hand[1])) {
      for (const bool suited : {false, true}) {
        if (has_suits && suited != (hand[0].suit == hand[1].suit)) continue;
        Hand reading;
        reading.add({first, Suit::spades});
        reading.add({second, suited ? Suit::spades : Suit::hearts});
        if (hand.size() == Hand::max_size) reading.add(hand[2]);
        visit(reading);
      }
    }
  }
}

std::vector<Payout> payouts_by_cards(Bet bet, const NotedRound& noted, const Rules& rules) {
  std::vector<Payout> payouts;
  const auto add = [&payouts](Payout pays) {
    if (std::ranges::count(payouts, pays) == 0) payouts.push_back(pays);
  };
  if (noted.cards.player.size() < 2 || noted.cards.banker.size() < 2) {
    for (const Tier& tier : definition_of(bet).tiers) add(payout(bet, tier, rules));
    add({});
    return payouts;
  }
  for_each_reading(noted.cards.player, [&](const Hand& player) {
    for_each_reading(noted.cards.banker, [&](const Hand& banker) {
      add(payout(bet, outcome_of({player, banker}), rules));
    });
  });
  return payouts;
}

}  // namespace

bool shows_whether_paired(const Hand& hand) {
  if (hand.size() == 0) return false;
  const bool lacks_rank = hand[0].rank == Rank::zero || hand[1].rank == Rank::zero;
  return !lacks_rank || hand[0].value() != hand[1].value();
}

std::span<const Payout> NotedPayouts::possible(Bet bet, const NotedRound& noted, BySide<bool> denies_pair) {
  if (definition_of(bet).reads > Reads::pairs) return by_cards_ = payouts_by_cards(bet, noted, rules_);
  // Another file's bet may have had this one's place.
  if (is_own(bet) && std::exchange(own_bets_, file_of(bet)) != file_of(bet)) known_.clear();
  const Facts facts = facts_for(bet, noted, denies_pair);
  const auto [place, is_new] = known_.try_emplace(std::bit_cast<std::uint32_t>(facts));
  std::vector<Payout>& payouts = place->second;
  if (!is_new) return payouts;
  for (const Outcome& outcome :
       definition_of(bet).reads == Reads::pairs ? fitting_pairs(facts) : fitting_hands(facts)) {
    const Payout pays = payout(bet, outcome, rules_);
    if (std::ranges::count(payouts, pays) == 0) payouts.push_back(pays);
  }
  return payouts;
}

}  // namespace baccarat
