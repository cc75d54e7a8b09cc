#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "sim/fast_dealer.hpp"
#include "table/shuffle.hpp"
#include "table/table.hpp"

namespace baccarat {
namespace {

std::vector<RoundCode> rounds_at_table(int decks, std::uint64_t seed, std::uint64_t number, bool with_pairs) {
  Table table;
  table.apply({.verb = Verb::table, .options = "decks=" + std::to_string(decks)});
  table.apply({.verb = Verb::shuffle, .seed = seed, .shoe = number});
  std::vector<RoundCode> codes;
  while (!table.view().shoe.finished) {
    table.apply({.verb = Verb::deal});
    table.apply({.verb = Verb::finish});
    const RoundCode code = code_of(outcome_of(table.view().finished_round.value_or(Round{})));
    codes.push_back(with_pairs ? code : code % codes_without_pairs);
  }
  return codes;
}

void check_shoes(int decks, bool with_pairs) {
  const std::uint64_t seed = UINT64_MAX - decks;
  const auto fast_dealer =
      std::make_unique<FastDealer>(decks, seed, with_pairs ? Bet::suited_pair : Bet::banker);
  FastDealer::Batch batch;
  DealtShoe alone;
  for (std::uint64_t number = 1; number <= 40; ++number) {
    CAPTURE(decks);
    CAPTURE(number);
    const std::size_t place = (number - 1) % batch.size();
    if (place == 0) fast_dealer->deal(number, batch);
    fast_dealer->deal(number, alone);
    const auto expected = rounds_at_table(decks, seed, number, with_pairs);
    REQUIRE(std::ranges::equal(batch[place].rounds(), expected));
    REQUIRE(std::ranges::equal(alone.rounds(), expected));
    REQUIRE(std::ssize(expected) <= most_rounds_in_shoe(decks));
  }
}

TEST_CASE("a round's code keeps its outcome") {
  for (RoundCode code = 0; code < round_code_count; ++code) REQUIRE(code_of(outcome_of(code)) == code);
}

TEST_CASE("the fast dealer deals the rounds that the table deals from the same seed") {
  for (int decks = 1; decks <= max_decks; ++decks) {
    for (const bool with_pairs : {false, true}) check_shoes(decks, with_pairs);
  }
}

// The comment on draw_places(), word for word and without its care for speed.
std::vector<std::uint16_t> places_as_specified(std::size_t count, Random random, int& refusals) {
  std::vector<std::uint16_t> draws;
  while (draws.size() < count) {
    const std::uint64_t word = random.next();
    for (const unsigned shift : {0U, 16U, 32U, 48U})
      draws.push_back(static_cast<std::uint16_t>(word >> shift));
  }
  draws.resize(count);
  for (std::uint32_t bound = 1; bound <= count; ++bound) {
    std::uint32_t bits = draws[bound - 1];
    for (; bits * bound % 65536 < 65536 % bound; ++refusals) bits = static_cast<std::uint16_t>(random.next());
    draws[bound - 1] = static_cast<std::uint16_t>(bits * bound / 65536);
  }
  return draws;
}

TEST_CASE("the shuffle's places are drawn as specified, refusals included") {
  int refusals = 0;
  for (std::uint64_t stream = 0; stream < 300; ++stream) {
    std::vector<std::uint16_t> places(most_places - stream % 7);
    draw_places(places, Random(9, stream));
    REQUIRE(places == places_as_specified(places.size(), Random(9, stream), refusals));
  }
  CHECK(refusals > 100);
}

}  // namespace
}  // namespace baccarat
