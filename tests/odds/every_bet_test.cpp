// What must hold for every bet of shipped.bets, so that a new bet is tested by being declared.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "odds/odds.hpp"
#include "odds/returns.hpp"
#include "rules/drawing.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

TEST_CASE("every bet has its own name, and its sentences") {
  REQUIRE(shipped_definitions().size() == all_bets.size() + 2);
  for (const Bet bet : all_bets) {
    CAPTURE(name(bet));
    CHECK(definition_of(bet).name == name(bet));
    CHECK(*parse_bet(name(bet)) == bet);
    CHECK(has_text(key_of("bet.", name(bet))));
    CHECK(has_text(key_of("wins-when.", is_tie_on_total(bet) ? "tie-on" : name(bet))));
    CHECK(is_pair_bet(bet) == (definition_of(bet).reads == Reads::pairs));
    for (const Tier& tier : definition_of(bet).tiers) CHECK(!label_of(bet, tier).starts_with("tier."));
  }
}

TEST_CASE("every tier decides some round, and every bet can lose") {
  for (const Definition& bet : shipped_definitions()) {
    for (const Return& line : returns_of(bet, full_shoe(max_decks)).lines)
      CHECK_MESSAGE(line.chance > 0, bet.name);
  }
}

TEST_CASE("every bet's edge is what its payouts' chances make, and favours the house") {
  const ByBet<double> edges = house_edges({});
  for (const Bet bet : all_bets) {
    CAPTURE(name(bet));
    CHECK(edges[bet] == doctest::Approx(returns_of(bet, full_shoe(max_decks), {}).house_edge).epsilon(1e-12));
    CHECK(edges[bet] > 0);
  }
}

TEST_CASE("every bet is settled on real cards as often as its odds say") {
  constexpr int rounds = 12'000;
  Random random(1, 1);
  std::vector<Outcome> dealt;
  while (dealt.size() < rounds) {
    std::vector<Card> cards;
    for (std::set<int> places; cards.size() < most_cards_in_round;) {
      const int place = random.below(max_decks * cards_per_deck);
      if (places.insert(place).second) cards.push_back(card_in_new_deck(place));
    }
    dealt.push_back(outcome_of(play_round(cards).value_or(Round{})));
  }
  for (const Bet bet : all_bets) {
    std::vector<const Tier*> paid;
    for (const Outcome& outcome : dealt) paid.push_back(tier_of(bet, outcome, {}));
    for (const Return& one : returns_of(bet, full_shoe(max_decks), {}).lines) {
      const double expected = rounds * one.chance;
      const auto seen = static_cast<double>(std::ranges::count(paid, one.tier));
      CHECK_MESSAGE(std::abs(seen - expected) < 4 * std::sqrt(expected), name(bet));
    }
  }
}

TEST_CASE("only a suited pair from one deck cannot win") {
  for (const int decks : {1, 2, max_decks}) {
    for (const Bet bet : all_bets)
      CHECK(can_win(bet, {.decks = decks}) == (decks > 1 || bet != Bet::suited_pair));
  }
}

}  // namespace
}  // namespace baccarat
