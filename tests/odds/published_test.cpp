// The counts are those published by Wizard of Odds.
#include <doctest/doctest.h>

#include <cmath>

#include "odds/odds.hpp"
#include "odds/round_counts.hpp"
#include "rules/drawing.hpp"
#include "rules/pays.hpp"

namespace baccarat {
namespace {

using ByWinner = std::array<std::int64_t, 3>;

struct Published {
  int decks;
  ByWinner counts;  // Player, Banker, Tie
};

constexpr std::array<Published, 3> published{
    {{1, {6'548'674'432, 6'737'232'640, 1'372'227'328}},
     {6, {392'220'492'728'832, 403'095'751'234'560, 83'552'962'932'288}},
     {8, {2'230'518'282'592'256, 2'292'252'566'437'888, 475'627'426'473'216}}}};

// Deals every value wherever the table's own rules ask for a card.
void play_every_way(const Round& round, ValueCounts& shoe, int cards, std::int64_t ways, ByWinner& counts) {
  const auto side = next_to_draw(round);
  if (!side) {
    counts[static_cast<std::size_t>(winner_of(round))] += ways * sequences(cards, 6 - cards_used(round));
    return;
  }
  for (int value = 0; value < value_count; ++value) {
    Round next = round;
    next[*side].add({value == 0 ? Rank::queen : static_cast<Rank>(value)});
    play_every_way(next, shoe, cards - 1, ways * shoe[value]--, counts);
    ++shoe[value];
  }
}

// In ten-thousandths of a percent, as the figures are printed.
long printed_edge(Bet bet, const Rules& rules = {}) { return std::lround(house_edges(rules)[bet] * 1e6); }

TEST_CASE("exhaustive play through the rules gives the published counts") {
  for (const auto& [decks, expected] : published) {
    ValueCounts shoe = full_shoe(decks).values();
    ByWinner counts{};
    play_every_way({}, shoe, decks * cards_per_deck, 1, counts);
    CHECK(counts == expected);
  }
}

TEST_CASE("the fast counts are the published ones") {
  for (const auto& [decks, expected] : published) CHECK(odds_of(full_shoe(decks), {})->by_winner == expected);
}

TEST_CASE("every bet has its published house edge") {
  const ByBet<long> expected{{12351,  10579,  143596, 103614, 103614, 137099, 130294, 26517,  93731,
                              76113,  101876, 166836, 52829,  43457,  143325, 152533, 182961, 148343,
                              161217, 124527, 114150, 95412,  105243, 121401, 118732, 114952, 63899,
                              110669, 106348, 93105,  77797,  29664,  103376, 137559, 217887, 81032,
                              138686, 118869, 54680,  54680,  50973,  50973,  84585,  64597,  64597}};
  for (const Bet bet : all_bets) {
    CAPTURE(static_cast<int>(bet));
    CHECK(printed_edge(bet) == expected[bet]);
  }
  CHECK(printed_edge(Bet::banker_six, *with_pays({}, "banker-six=12,12")) == 299772);
  CHECK(printed_edge(Bet::tie_6, *with_pays({}, "tie-6=35")) == 307354);
  CHECK(printed_edge(Bet::tie, {.tie_pays = 9}) == 48440);
  CHECK(printed_edge(Bet::banker, {RuleSet::even_money}) == -12351);
  CHECK(printed_edge(Bet::banker, {RuleSet::half_on_six}) == 14581);
  CHECK(printed_edge(Bet::banker, {RuleSet::push_on_seven}) == 10183);
  CHECK(printed_edge(Bet::banker, {.commission_basis_points = 0}) == -12351);
}

TEST_CASE("removing one card has the published effects") {
  const BySide<std::array<long, value_count>> expected{
      {-178, -448, -543, -672, -1195, 841, 1128, 817, 533, 249},
      {188, 440, 522, 649, 1157, -827, -1132, -827, -502, -231}};
  const auto full = house_edges({});
  for (int value = 0; value < value_count; ++value) {
    Composition shoe = full_shoe(8);
    REQUIRE(shoe.remove({value == 0 ? Rank::ten : static_cast<Rank>(value)}));
    for (const Side side : both_sides) {
      const double gain = full[bet_on(side)] - odds_of(shoe, {})->bets[bet_on(side)].house_edge;
      CHECK(std::lround(gain * 1e7) == expected[side][value]);
    }
  }
}

}  // namespace
}  // namespace baccarat
