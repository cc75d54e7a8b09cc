#include "tutor/drill_terms.hpp"

#include <algorithm>

#include "rules/pays.hpp"

namespace baccarat {

bool DrillTerms::asks_about(Bet bet) const {
  if (!is_side_bet(bet)) return true;
  if (row_of(bet).ground == Ground::suits && rules.decks == 1) return false;
  return offered[bet] || pays_of(bet, rules) != pays_of(bet, {});
}

std::array<Card, 6> random_cards(Random& random) {
  std::array<Card, 6> cards{};
  for (auto next = cards.begin(); next != cards.end();) {
    *next = card_in_new_deck(random.below(cards_per_deck));
    if (std::find(cards.begin(), next, *next) == next) ++next;
  }
  return cards;
}

Round random_round(Random& random) { return play_round(random_cards(random)).value_or(Round{}); }

Scene opening_scene(const Round& round, const Rules& rules) {
  Scene scene;
  scene.rules = rules;
  scene.deal(round);
  return scene;
}

void place_bet(Scene& scene, Bet bet, StakeSize size, const DrillTerms& terms, Random& random) {
  scene.bets[bet] = terms.stake_on(bet, size, random);
  scene.exhibit = Exhibit::bets;
}

}  // namespace baccarat
