#include "odds/odds.hpp"

#include <algorithm>

#include "odds/shoe_counts.hpp"
#include "rules/casino_names.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules) {
  return odds_of(shoe, rules, bets_of(rules));
}

Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules, std::span<const Bet> bets) {
  const int cards = shoe.size();
  if (cards < most_cards_in_round) return Error{tr("odds.error.too-few", cards, most_cards_in_round)};
  ShoeCounts counts(shoe);
  Odds odds{.sequences = counts.all()};
  const auto all = static_cast<double>(odds.sequences);
  const auto price = [&](Bet bet) {
    const TierCounts ways = counts.of(bet, rules.set);
    BetOdds& of_bet = odds.bets[bet];
    double gain = 0;
    for (std::size_t i = 0; const Tier& tier : definition_of(bet, rules.set).tiers) {
      (tier.listed.verdict == Verdict::win ? of_bet.wins : of_bet.pushes) += ways[i];
      gain += ways[i++] * payout(bet, tier, rules).basis_points;
    }
    of_bet.losses = all - of_bet.wins - of_bet.pushes;
    of_bet.house_edge = (of_bet.losses - gain / basis_points_in_whole) / all;
  };
  price(Bet::player);
  for (const Bet bet : bets) {
    if (bet != Bet::player) price(bet);
  }
  const auto player = static_cast<std::int64_t>(odds.bets[Bet::player].wins);
  const auto ties = static_cast<std::int64_t>(odds.bets[Bet::player].pushes);
  odds.by_winner = {player, odds.sequences - player - ties, ties};
  return odds;
}

ByBet<double> Odds::house_edges() const {
  ByBet<double> edges;
  std::ranges::transform(bets.values, edges.values.begin(), &BetOdds::house_edge);
  return edges;
}

ByBet<double> house_edges(const Rules& rules) {
  const auto odds = odds_of(full_shoe(rules.decks), rules);
  return odds ? odds->house_edges() : ByBet<double>{};
}

bool can_win(Bet bet, const Rules& rules) {
  const auto odds = odds_of(full_shoe(rules.decks), rules, {&bet, 1});
  return odds && odds->bets[bet].wins > 0;
}

std::string rules_sentence(const Rules& rules) {
  std::string sentence =
      tr(rules.set == RuleSet::standard ? "odds.rules.commission" : "odds.rules",
         rules.decks == infinite_decks ? tr("odds.infinite") : decks_text(rules.decks),
         with_casino_name(rules.set), rules.tie_pays, display(Money{rules.commission_basis_points}));
  std::string pays;
  for (const std::string& word : own_pays(rules)) append_part(pays, word);
  if (!pays.empty()) append_part(sentence, tr("odds.rules.pays", pays));
  return sentence;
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
