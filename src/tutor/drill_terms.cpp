#include "tutor/drill_terms.hpp"

#include <algorithm>

#include "odds/returns.hpp"
#include "rules/pays.hpp"

namespace baccarat {

bool DrillTerms::asks_about(Bet bet) const {
  if (!is_side_bet(bet)) return true;
  if (!offered[bet] && !is_own(bet) && pays_of(bet, rules) == pays_of(bet, {})) return false;
  const auto tiers = tiers_to_ask_about(bet, rules);
  const auto wins = [](const Tier* tier) { return tier != nullptr && tier->listed.verdict == Verdict::win; };
  return std::ranges::any_of(tiers, wins) && tiers.back() == nullptr;
}

std::vector<const Tier*> tiers_to_ask_about(Bet bet, const Rules& rules) {
  constexpr double rarest = 1e-5;
  std::vector<const Tier*> tiers;
  for (const Return& line : returns_of(bet, full_shoe(rules.decks), rules).lines) {
    if (line.chance >= rarest) tiers.push_back(line.tier);
  }
  return tiers;
}

std::array<Card, 6> random_cards(Random& random, int decks) {
  std::array<int, 6> places{};
  for (auto next = places.begin(); next != places.end();) {
    *next = random.below(decks * cards_per_deck);
    if (std::find(places.begin(), next, *next) == next) ++next;
  }
  std::array<Card, 6> cards{};
  std::ranges::transform(places, cards.begin(), card_in_new_deck);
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
