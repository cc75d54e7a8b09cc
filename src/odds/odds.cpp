#include "odds/odds.hpp"

#include "odds/pair_counts.hpp"
#include "odds/price_list.hpp"
#include "odds/round_counts.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules) {
  const int cards = shoe.size();
  if (cards < most_cards_in_round) return Error{tr("odds.error.too-few", cards, most_cards_in_round)};
  Odds odds{.sequences = sequences(cards, most_cards_in_round)};
  const RoundCounts::Flat rounds = count_rounds(shoe.values()).flat();
  const auto pairs = count_pairs(shoe);
  const auto last_two_cards = static_cast<double>(sequences(cards - 4, 2));
  for (const auto& [bet, tier, outcomes] : price_list(rules.set)) {
    double ways = 0;
    if (is_pair_bet(bet)) {
      for (const std::uint16_t place : outcomes) ways += pairs[place].ways * last_two_cards;
    } else {
      std::int64_t whole = 0;
      for (const std::uint16_t place : outcomes) whole += rounds[place];
      ways = static_cast<double>(whole);
    }
    BetOdds& of_bet = odds.bets[bet];
    (tier->verdict == Verdict::win ? of_bet.wins : of_bet.pushes) += ways;
    of_bet.house_edge -= ways * payout(bet, *tier, rules).basis_points;
  }
  const auto all = static_cast<double>(odds.sequences);
  for (BetOdds& bet : odds.bets.values) {
    bet.losses = all - bet.wins - bet.pushes;
    bet.house_edge = (bet.house_edge / basis_points_in_whole + bet.losses) / all;
  }
  const auto ties = static_cast<std::int64_t>(odds.bets[Bet::tie].wins);
  const auto player = static_cast<std::int64_t>(odds.bets[Bet::player].wins);
  odds.by_winner = {player, odds.sequences - player - ties, ties};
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
  const auto odds = odds_of(full_shoe(rules.decks), rules);
  return odds && odds->bets[bet].wins > 0;
}

std::string rules_sentence(const Rules& rules) {
  std::string sentence =
      tr(rules.set == RuleSet::standard ? "odds.rules.commission" : "odds.rules", rules.decks,
         display(rules.set), rules.tie_pays, display(Money{rules.commission_basis_points}));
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
