// What must hold for every row of bet_table, so that a new bet is tested by being declared.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "odds/odds.hpp"
#include "odds/pair_counts.hpp"
#include "odds/payout_chances.hpp"
#include "odds/round_counts.hpp"
#include "rules/drawing.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

std::vector<Outcome> possible_outcomes() {
  std::vector<Outcome> outcomes;
  const Composition shoe = full_shoe(max_decks);
  count_rounds(shoe.values()).for_each([&](const Outcome& outcome, auto) { outcomes.push_back(outcome); });
  for (const PairCount& count : count_pairs(shoe)) outcomes.push_back(count.outcome);
  return outcomes;
}

constexpr bool has_pair(const OpeningPairs& pairs) { return pairs.pair.player; }
constexpr bool sees_all(const Outcome& outcome) { return outcome.pair.player && outcome.total.player == 8; }
constexpr std::array mixed{tiers::pays(1, tiers::is_tie), tiers::pays(2, has_pair)};

static_assert(!BetRow{.tiers = mixed}.reads_one_thing());
static_assert(std::is_constructible_v<Condition, decltype(&has_pair)>);
static_assert(!std::is_constructible_v<Condition, decltype(&sees_all)> && !sees_all({}));

TEST_CASE("every bet has its own name, and its sentences") {
  for (const BetRow& row : bet_table) {
    CAPTURE(row.name);
    CHECK(*parse_bet(row.name) == row.bet);
    CHECK(has_text(key_of("bet.", row.name)));
    CHECK(has_text(key_of("wins-when.", row.bet >= Bet::tie_0 ? "tie-on" : row.name)));
    for (const Tier& tier : row.tiers) CHECK(has_text(tier.why));
  }
}

TEST_CASE("every tier decides some round, and every bet can lose") {
  const auto outcomes = possible_outcomes();
  for (const BetRow& row : bet_table) {
    std::set<const Tier*> deciding;
    for (std::size_t set = 0; set < rule_set_names.size(); ++set) {
      for (const Outcome& outcome : outcomes)
        deciding.insert(tier_of(row.bet, outcome, {static_cast<RuleSet>(set)}));
    }
    CHECK_MESSAGE(deciding.size() == row.tiers.size() + 1, row.name);
  }
}

TEST_CASE("every bet's edge is what its payouts' chances make, and favours the house") {
  const ByBet<double> edges = house_edges({});
  for (const Bet bet : all_bets) {
    double gain = 0;
    for (const PayoutChance& one : payout_chances(bet, {})) gain += one.chance * one.gain();
    CAPTURE(name(bet));
    CHECK(edges[bet] == doctest::Approx(-gain).epsilon(1e-12));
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
    std::vector<Payout> paid;
    for (const Outcome& outcome : dealt) paid.push_back(payout(bet, outcome, {}));
    for (const PayoutChance& one : payout_chances(bet, {})) {
      const double expected = rounds * one.chance;
      const auto seen = static_cast<double>(std::ranges::count(paid, one.pays));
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
