#include "odds/odds.hpp"

#include <algorithm>

#include "odds/pair_counts.hpp"
#include "odds/payout_chances.hpp"
#include "odds/round_counts.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

void add_outcome(BetOdds& odds, Payout pays, double ways) {
  (pays.verdict == Verdict::win    ? odds.wins
   : pays.verdict == Verdict::push ? odds.pushes
                                   : odds.losses) += ways;
  odds.house_edge -= ways * pays.basis_points;
}

}  // namespace

Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules) {
  const int cards = shoe.size();
  if (cards < most_cards_in_round) return Error{tr("odds.error.too-few", cards, most_cards_in_round)};
  Odds odds{.sequences = sequences(cards, most_cards_in_round)};
  count_rounds(shoe.values()).for_each([&](const Outcome& outcome, std::int64_t ways) {
    odds.by_winner[static_cast<std::size_t>(winner_of(outcome.total.player, outcome.total.banker))] += ways;
    for (const Bet bet : all_bets) {
      if (!is_pair_bet(bet))
        add_outcome(odds.bets[bet], payout(bet, outcome, rules), static_cast<double>(ways));
    }
  });
  const auto last_two_cards = static_cast<double>(sequences(cards - 4, 2));
  for (const auto& [outcome, ways] : count_pairs(shoe)) {
    for (const Bet bet : all_bets) {
      if (is_pair_bet(bet)) add_outcome(odds.bets[bet], payout(bet, outcome, rules), ways * last_two_cards);
    }
  }
  for (BetOdds& bet : odds.bets.values) {
    bet.house_edge /= static_cast<double>(odds.sequences) * basis_points_in_whole;
  }
  return odds;
}

ByBet<double> Odds::house_edges() const {
  ByBet<double> edges;
  for (const Bet bet : all_bets) edges[bet] = bets[bet].house_edge;
  return edges;
}

ByBet<double> house_edges(const Rules& rules) {
  const auto odds = odds_of(full_shoe(rules.decks), rules);
  return odds ? odds->house_edges() : ByBet<double>{};
}

bool can_win(Bet bet, const Rules& rules) {
  const auto chances = payout_chances(bet, rules);
  return std::ranges::any_of(chances,
                             [](const PayoutChance& one) { return one.pays.verdict == Verdict::win; });
}

std::string rules_sentence(const Rules& rules) {
  return tr(rules.set == RuleSet::standard ? "odds.rules.commission" : "odds.rules", rules.decks,
            display(rules.set), rules.tie_pays, commission_text(rules));
}

Parsed<Composition> unseen_cards(const View& view) {
  return without(full_shoe(view.settings.rules.decks), view.shoe.seen);
}

Parsed<Composition> without(Composition shoe, const BySide<HandView>& hands) {
  std::vector<Card> shown;
  for (const Side side : both_sides) {
    for (const auto& face : hands[side].faces) {
      if (face) shown.push_back(*face);
    }
  }
  return without(shoe, shown);
}

}  // namespace baccarat
