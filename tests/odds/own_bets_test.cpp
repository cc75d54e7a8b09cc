#include <doctest/doctest.h>

#include <cmath>
#include <functional>
#include <optional>

#include "odds/odds.hpp"
#include "odds/returns.hpp"
#include "rules/drawing.hpp"
#include "rules/own_bets.hpp"
#include "table/shuffle.hpp"

namespace baccarat {
namespace {

// The text of a condition, and its meaning written out apart from the engine.
template <class Value>
struct Phrase {
  std::string text;
  std::function<Value(const Round&)> of;
};
using Claim = Phrase<bool>;
using Quantity = Phrase<std::optional<int>>;

Phrase<std::optional<Hand>> any_hand(Random& random) {
  const int who = random.below(4);
  return {std::array{"player.", "banker.", "winner.", "loser."}[who],
          [who](const Round& round) -> std::optional<Hand> {
            const int lead = round.player.total() - round.banker.total();
            if (who >= 2 && lead == 0) return std::nullopt;
            return who == 0 || (who == 2 && lead > 0) || (who == 3 && lead < 0) ? round.player : round.banker;
          }};
}

Quantity any_quantity(Random& random) {
  const int fact = random.below(6);
  if (fact == 4) return {"cards", [](const Round& round) { return cards_used(round); }};
  if (fact == 5)
    return {"lead", [](const Round& round) { return std::abs(round.player.total() - round.banker.total()); }};
  const auto whose = any_hand(random);
  return {whose.text + std::array{"total", "start", "cards", "third"}[fact],
          [=](const Round& round) -> std::optional<int> {
            const auto hand = whose.of(round);
            if (!hand || (fact == 3 && hand->size() < 3)) return std::nullopt;
            return std::array{hand->total(), hand->first_total(), hand->size(), (*hand)[2].value()}[fact];
          }};
}

Claim any_comparison(Random& random) {
  const int number = random.below(10);
  const Quantity left = any_quantity(random);
  const Quantity right = random.below(3) == 0
                             ? any_quantity(random)
                             : Quantity{std::to_string(number), [=](const Round&) { return number; }};
  const int sign = random.below(6);
  return {left.text + std::array{" = ", "!=", " < ", "<=", " > ", " >= "}[sign] + right.text,
          [=](const Round& round) {
            const auto a = left.of(round);
            const auto b = right.of(round);
            return a && b && std::array{*a == *b, *a != *b, *b > *a, *a <= *b, *a > *b, *a >= *b}[sign];
          }};
}

Claim any_fact(Random& random, std::span<const Card> shoe) {
  const int fact = random.below(12);
  if (fact > 7) return any_comparison(random);
  if (fact == 7) return {"tie", [](const Round& round) { return winner_of(round) == Winner::tie; }};
  if (fact == 6) {
    return {"twins", [](const Round& round) {
              const Rank rank = round.player[0].rank;
              return round.player[1].rank == rank && round.banker[0].rank == rank &&
                     round.banker[1].rank == rank;
            }};
  }
  const auto whose = any_hand(random);
  const Rank rank = shoe[random.below(static_cast<int>(shoe.size()))].rank;
  const std::string has = "has " + std::string(index_text(rank));
  return {whose.text + std::array<std::string, 6>{"natural", "wins", "pair", "suited", has, has}[fact],
          [=](const Round& round) {
            const auto hand = whose.of(round);
            if (!hand) return false;
            const auto cards = hand->cards();
            const bool wins = 2 * hand->total() > round.player.total() + round.banker.total();
            const bool holds = cards[0].rank == rank || cards[1].rank == rank;
            return std::array{hand->is_natural(),
                              wins,
                              cards[0].rank == cards[1].rank,
                              cards[0].suit == cards[1].suit,
                              holds,
                              holds}[fact];
          }};
}

Claim any_condition(Random& random, std::span<const Card> shoe, int depth) {
  const int shape = depth == 0 ? 0 : random.below(5);
  if (shape == 0) return any_fact(random, shoe);
  const Claim a = any_condition(random, shoe, depth - 1);
  if (shape == 1) return {"not " + a.text, [=](const Round& round) { return !a.of(round); }};
  const Claim b = any_condition(random, shoe, depth - 1);
  if (shape == 2)
    return {"(" + a.text + " and " + b.text + ")", [=](const Round& r) { return a.of(r) && b.of(r); }};
  if (shape == 3)
    return {"(" + a.text + " or " + b.text + ")", [=](const Round& r) { return a.of(r) || b.of(r); }};
  const Claim c = any_fact(random, shoe);
  return {"(" + a.text + " or " + b.text + " and " + c.text + ")",
          [=](const Round& r) { return a.of(r) || (b.of(r) && c.of(r)); }};
}

// Each round, with the six-card sequences that deal it.
using Dealt = std::vector<std::pair<Round, double>>;

void deal_all(std::vector<Card>& shoe, std::size_t used, const Round& round, Dealt& dealt) {
  const auto side = next_to_draw(round);
  if (!side) {
    const auto taken = static_cast<int>(used);
    return dealt.push_back(
        {round, static_cast<double>(sequences(static_cast<int>(shoe.size()) - taken, 6 - taken))});
  }
  for (std::size_t i = used; i < shoe.size(); ++i) {
    std::swap(shoe[used], shoe[i]);
    Round next = round;
    next[*side].add(shoe[used]);
    deal_all(shoe, used + 1, next, dealt);
    std::swap(shoe[used], shoe[i]);
  }
}

Composition holding_only(const std::vector<Card>& cards) {
  std::vector<Card> gone = shuffled_cards(max_decks, 1, 1);
  for (const Card card : cards) gone.erase(std::ranges::find(gone, card));
  return *without(full_shoe(max_decks), gone);
}

Definition own_bet(const std::string& lines) {
  BetFile file = read_bet_file("baccarat-bets 1\nbet mine\n" + lines);
  REQUIRE_MESSAGE(file.mistakes.empty(), lines);
  return file.bets[0];
}

TEST_CASE("random conditions are priced and settled as a plain enumeration of small shoes has them") {
  Random random(24, 1);
  std::array<int, 4> kinds{};
  for (int trial = 0; trial < 12; ++trial) {
    // Few ranks and suits, so that pairs, twins and suited hands all come.
    std::vector<Card> cards;
    const std::array ranks{1 + random.below(5), 1 + random.below(9), 10 + random.below(4),
                           10 + random.below(4)};
    while (cards.size() < 7)
      cards.push_back({static_cast<Rank>(ranks[random.below(2 + trial % 3)]),
                       static_cast<Suit>(random.below(2 + trial % 2))});
    const Composition shoe = holding_only(cards);
    Dealt dealt;
    deal_all(cards, 0, {}, dealt);
    for (int number = 0; number < 12; ++number) {
      const std::array claims{any_condition(random, cards, number % 4),
                              any_condition(random, cards, number % 3)};
      const Definition bet =
          own_bet("pays 3 if " + claims[0].text + (number % 2 == 0 ? "" : "\npushes if " + claims[1].text));
      CAPTURE(bet.text);
      ++kinds[static_cast<std::size_t>(bet.reads)];
      TierCounts expected{};
      int settled_otherwise = 0;
      for (const auto& [round, ways] : dealt) {
        std::size_t tier = 0;
        while (tier < bet.tiers.size() && !claims[tier].of(round)) ++tier;
        const bool loses = tier == bet.tiers.size();
        if (!loses) expected[tier] += ways;
        settled_otherwise +=
            bet.tier_for(facts_of(outcome_of(round))) != (loses ? nullptr : &bet.tiers[tier]);
      }
      CHECK(settled_otherwise == 0);
      CHECK(ShoeCounts(shoe).of(bet) == expected);
      CHECK(count_by_cards(bet, shoe) == expected);
    }
  }
  CHECK(std::ranges::count(kinds, 0) == 0);
}

TEST_CASE("a card that left with no suit or rank counts as the mean of all that it may have been") {
  const Definition bet =
      own_bet("pays 9 if winner.suited and loser.has K\npays 2 if twins or banker.third = 0");
  const Composition start = holding_only(*parse_cards("KH KS KH QS 9H 9S 9S 4H 4H 2S"));
  for (const auto& [unknown, candidates] :
       {std::pair{Card{Rank::nine}, "9H 9S 9S"}, {Card{}, "KH KS KH QS"}}) {
    const std::vector<Card> cards = *parse_cards(candidates);
    TierCounts mean{};
    for (const Card& card : cards) {
      const TierCounts counts = count_by_cards(bet, *without(start, {&card, 1}));
      for (std::size_t i = 0; i < 2; ++i) mean[i] += counts[i] / static_cast<double>(cards.size());
    }
    const TierCounts counts = count_by_cards(bet, *without(start, {&unknown, 1}));
    for (std::size_t i = 0; i < 2; ++i) CHECK(counts[i] == doctest::Approx(mean[i]).epsilon(1e-12));
  }
}

TEST_CASE("counting by cards gives the quick counts of a full shoe, to the last sequence") {
  const Composition shoe = full_shoe(max_decks);
  for (const char* name : {"banker-margin", "tiered-pair", "suited-pair", "banker-suited"}) {
    const Definition& bet = definition_of(*parse_bet(name));
    CHECK_MESSAGE(count_by_cards(bet, shoe) == ShoeCounts(shoe).of(bet), name);
  }
}

TEST_CASE("an infinite shoe has the published odds, and no card leaves it") {
  const Composition shoe = full_shoe(infinite_decks);
  const Odds odds = *odds_of(shoe, {}, std::span(all_bets).first(4));
  CHECK(odds.sequences == 19'770'609'664);
  CHECK(odds.bets[Bet::banker].house_edge == doctest::Approx(0.010640).epsilon(1e-6));
  CHECK(odds.bets[Bet::player].house_edge == doctest::Approx(0.012281).epsilon(1e-6));
  CHECK(odds.bets[Bet::tie].house_edge == doctest::Approx(0.141170).epsilon(1e-6));
  CHECK(odds.bets[Bet::player_pair].win_chance() == doctest::Approx(1.0 / 13).epsilon(1e-12));
  CHECK(*without(shoe, *parse_cards("5H 5H 5H")) == shoe);
}

TEST_CASE("a table of returns has the published standard deviations") {
  for (const auto& [bet, deviation] :
       {std::pair{Bet::banker, 0.927}, {Bet::player, 0.951}, {Bet::tie, 2.641}})
    CHECK(returns_of(bet, full_shoe(max_decks), {}).standard_deviation ==
          doctest::Approx(deviation).epsilon(3e-4));
}

}  // namespace
}  // namespace baccarat
