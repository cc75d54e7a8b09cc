#pragma once

#include <optional>
#include <vector>

#include "rules/definition.hpp"
#include "table/settings.hpp"
#include "table/shuffle.hpp"
#include "tutor/scene.hpp"
#include "tutor/stakes.hpp"

// What a table or a teacher decides about the questions, and the cards and stakes that they are made of.
namespace baccarat {

inline constexpr ValueSet all_chart_rows = ValueSet::range(0, lowest_natural - 1);

struct DrillTerms {
  Rules rules;
  ByBet<bool> offered = Settings().offered;
  ValueSet rows = all_chart_rows;    // with fewer, questions on drawing are about those alone
  std::optional<StakeRange> stakes;  // in place of each drill's own
  int step = round_stakes;

  bool operator==(const DrillTerms&) const = default;

  // An own bet counts as offered, and so does one with a pay of the house's own. One that hardly ever wins,
  // or hardly ever loses, does not.
  bool asks_about(Bet bet) const;

  Money stake_on(Bet bet, StakeSize size, Random& random) const {
    return random_stake(bet, size, stakes, step, random);
  }
};

// Those that come often enough to be found by dealing at random, with null for the loss.
std::vector<const Tier*> tiers_to_ask_about(Bet bet, const Rules& rules);

// Six cards that so many decks hold.
std::array<Card, 6> random_cards(Random& random, int decks = 1);
Round random_round(Random& random);

// The rarest round that a drill wants comes about once in twenty thousand.
template <class Test>
Round random_round_where(Random& random, Test fits) {
  Round round = random_round(random);
  while (!fits(round)) round = random_round(random);
  return round;
}

Scene opening_scene(const Round& round, const Rules& rules);

void place_bet(Scene& scene, Bet bet, StakeSize size, const DrillTerms& terms, Random& random);

}  // namespace baccarat
