#include "rules/definition.hpp"

#include <array>

#include "rules/drawing.hpp"

namespace baccarat {
namespace {

void settle_place(Definition& bet, std::size_t place, const RoundFacts& round) {
  if (const Tier* tier = bet.tier_for(round))
    bet.tiers[tier - bet.tiers.data()].places.push_back(static_cast<std::uint16_t>(place));
}

// Enough to leave out what has a hand stand on too little, or draw against a natural.
bool could_be_dealt(const Outcome& outcome) {
  const auto stood = [&](Side side) { return outcome.size[side] == 2; };
  for (const Side side : both_sides) {
    if (stood(side) && outcome.total[side] >= lowest_natural) return stood(other(side));
  }
  return !stood(Side::player) || !drawing_totals.contains(outcome.total.player);
}

void place_totals(Definition& bet) {
  for (std::size_t place = 0; place < totals_places; ++place) {
    if (could_be_dealt(totals_at(place))) settle_place(bet, place, facts_of(totals_at(place)));
  }
  unsigned winners = 0;
  for (const Tier& tier : bet.tiers) {
    if (tier.listed.verdict != Verdict::win) continue;
    for (const std::size_t place : tier.places)
      winners |= bits_of(winner_of(totals_at(place).total.player, totals_at(place).total.banker));
  }
  for (const Winner winner : {Winner::player, Winner::banker, Winner::tie}) {
    if (winners == bits_of(winner)) bet.needs = winner;
  }
}

// False, with nothing placed, if it tells apart two openings that share a place.
bool place_pairs(Definition& bet) {
  constexpr unsigned kinds_of_opening = 32;
  std::array<std::optional<RoundFacts>, pairs_places> openings;
  for (unsigned kind = 0; kind < kinds_of_opening; ++kind) {
    const HandFacts player{.pair = (kind & 1U) != 0, .suited = (kind & 2U) != 0};
    const HandFacts banker{.pair = (kind & 4U) != 0, .suited = (kind & 8U) != 0};
    const RoundFacts round{{player, banker}, (kind & 16U) != 0 && player.pair && banker.pair};
    auto& first = openings[place_of_pairs(
        {.pair = {player.pair, banker.pair},
         .suited_pair = (player.pair && player.suited) || (banker.pair && banker.suited),
         .twin_pairs = round.twins})];
    if (first && bet.tier_for(*first) != bet.tier_for(round)) return false;
    first = round;
  }
  for (std::size_t place = 0; const auto& opening : openings) {
    if (opening) settle_place(bet, place, *opening);
    ++place;
  }
  return true;
}

void place_first_two(Definition& bet) {
  for (int lower = 1; lower <= ranks_per_suit; ++lower) {
    for (int higher = lower; higher <= ranks_per_suit; ++higher) {
      const int start =
          (Card{static_cast<Rank>(lower)}.value() + Card{static_cast<Rank>(higher)}.value()) % 10;
      for (const bool suited : {false, true}) {
        const HandFacts hand{
            .start = start, .pair = lower == higher, .suited = suited, .ranks = bits_of(lower, higher)};
        settle_place(bet, place_of_first_two(lower, higher, suited), {{hand, hand}});
      }
    }
  }
}

}  // namespace

std::optional<Side> Definition::side() const {
  const unsigned hands = whose & ~bits_of(Whose::round);
  if (hands == bits_of(Whose::player)) return Side::player;
  return hands == bits_of(Whose::banker) ? std::optional(Side::banker) : std::nullopt;
}

const Tier* Definition::tier_for(const RoundFacts& round) const {
  const auto of_test = [&](std::size_t test) { return tests[test].holds(round) ? ~0U : 0U; };
  for (const Tier& tier : tiers) {
    if (tier.when.evaluate(of_test) != 0) return &tier;
  }
  return nullptr;
}

void Definition::classify() {
  for (const Test& test : tests) {
    facts |= bits_of(test.left.fact, test.right.fact);
    whose |= bits_of(test.left.whose, test.right.whose);
    if (test.left.fact == Fact::has) ranks |= bits_of(test.left.number);
  }
  const bool names_hands = (whose & bits_of(Whose::winner, Whose::loser)) == 0;
  if (mentions_only(bits_of(Fact::total, Fact::cards, Fact::round_cards, Fact::lead, Fact::natural,
                            Fact::wins, Fact::tie))) {
    reads = Reads::totals;
    place_totals(*this);
  } else if (names_hands && mentions_only(bits_of(Fact::pair, Fact::suited, Fact::twins)) &&
             place_pairs(*this)) {
    reads = Reads::pairs;
  } else if (side() && mentions_only(bits_of(Fact::start, Fact::pair, Fact::suited, Fact::has))) {
    reads = Reads::first_two;
    place_first_two(*this);
  }
}

}  // namespace baccarat
