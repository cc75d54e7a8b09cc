#include "tutor/pay_items.hpp"

#include <vector>

namespace baccarat {
namespace {

bool fits_main_bet(const Round& round, const PayItem& item) {
  if (winner_of(round) != item.winner) return false;
  return item.banker_total < 0 ||
         (round.banker.total() == item.banker_total && round.banker.size() == Hand::max_size);
}

// The cards of one deck make no suited pair.
Round round_with_suited_pair(Random& random) {
  auto cards = random_cards(random);
  const int first = random.below(2);
  cards[first + 2] = cards[first];
  return play_round(cards).value_or(Round{});
}

// Each tier is as likely as any other, and who wins matters only if the bet says so.
Round side_bet_round(const PayItem& item, const Rules& rules, bool must_win, Random& random) {
  if (!item.loses && item.bet == Bet::suited_pair) return round_with_suited_pair(random);
  std::vector<const Tier*> tiers = tiers_to_ask_about(item.bet, rules);
  std::erase_if(tiers, [&](const Tier* tier) {
    return tier == nullptr || (must_win && tier->listed.verdict != Verdict::win);
  });
  const Tier* wanted = item.loses ? nullptr : tiers[random.below(static_cast<int>(tiers.size()))];
  const int decks = is_own(item.bet) ? rules.decks : 1;
  Round round;
  do {
    round = play_round(random_cards(random, decks)).value_or(Round{});
  } while (tier_of(item.bet, outcome_of(round), rules) != wanted);
  return round;
}

}  // namespace

std::optional<PayItem> pay_item_at(int number, const Rules& rules) {
  PayItem item = pay_items[number];
  for (const Bet bet : bets_of(rules)) {
    if (place_of(bet) != place_of(item.bet)) continue;
    item.bet = bet;
    return item;
  }
  return std::nullopt;
}

bool has_amount(const PayItem& item, const Rules& rules) {
  if (is_side_bet(item.bet)) return !item.loses;
  if (item.of_commission) return rules.set == RuleSet::standard && rules.commission_basis_points > 0;
  if (item.banker_total == 7 && rules.set == RuleSet::push_on_seven) return false;
  return item.winner && bet_on(*item.winner) == item.bet;
}

Round round_for(const PayItem& item, const Rules& rules, bool must_win, Random& random) {
  if (is_side_bet(item.bet)) return side_bet_round(item, rules, must_win, random);
  return random_round_where(random, [&](const Round& round) {
    return fits_main_bet(round, item) &&
           (!must_win || payout(item.bet, outcome_of(round), rules).verdict == Verdict::win);
  });
}

int pay_item_of(Bet bet, const Round& round) {
  int nearest = 0;
  for (int number = 0; const PayItem& item : pay_items) {
    // Any winning 6 is paid alike, however many cards make it.
    const bool is_six =
        item.banker_total == 6 && round.banker.total() == 6 && winner_of(round) == item.winner;
    if (item.bet == bet && !item.of_commission && (is_six || fits_main_bet(round, item))) nearest = number;
    ++number;
  }
  return nearest;
}

}  // namespace baccarat
