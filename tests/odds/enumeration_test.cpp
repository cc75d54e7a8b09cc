#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "bench/plain_counts.hpp"
#include "odds/odds.hpp"
#include "rules/drawing.hpp"
#include "table/shoe.hpp"
#include "table/shuffle.hpp"

namespace baccarat {
namespace {

struct Depleted {
  Composition shoe;
  std::vector<Card> left;
};

Depleted depleted(int decks, std::uint64_t seed, std::size_t cards_left) {
  const std::vector<Card> cards = shuffled_cards(decks, seed, 1);
  const auto left = std::span(cards).first(cards_left);
  return {*without(full_shoe(decks), std::span(cards).subspan(cards_left)), {left.begin(), left.end()}};
}

// Calls visit(cards) for each ordered choice of `length` cards, which stand at the front.
template <class Visit>
void for_each_deal(std::vector<Card>& cards, std::size_t length, const Visit& visit, std::size_t chosen = 0) {
  if (chosen == length) return visit(cards);
  for (std::size_t i = chosen; i < cards.size(); ++i) {
    std::swap(cards[chosen], cards[i]);
    for_each_deal(cards, length, visit, chosen + 1);
    std::swap(cards[chosen], cards[i]);
  }
}

void check_by_dealing(Depleted small, const Rules& rules) {
  ByBet<std::array<double, 3>> by_verdict;
  ByBet<double> gains;
  for_each_deal(small.left, 6, [&](const std::vector<Card>& cards) {
    const Outcome outcome = outcome_of(play_round(cards).value_or(Round{}));
    for (const Bet bet : all_bets) {
      const Payout pays = payout(bet, outcome, rules);
      ++by_verdict[bet][static_cast<std::size_t>(pays.verdict)];
      gains[bet] += pays.basis_points / 1e4;
    }
  });
  const Odds odds = *odds_of(small.shoe, rules);
  for (const Bet bet : all_bets) {
    CAPTURE(static_cast<int>(bet));
    const BetOdds& fast = odds.bets[bet];
    CHECK(std::array{fast.losses, fast.pushes, fast.wins} == by_verdict[bet]);
    CHECK(fast.house_edge ==
          doctest::Approx(-gains[bet] / static_cast<double>(odds.sequences)).epsilon(1e-9));
  }
}

Composition shoe_without(int decks, std::string_view cards) {
  return *without(full_shoe(decks), *parse_cards(cards));
}

TEST_CASE("the fast counts equal six nested loops on depleted shoes") {
  Random random(6, 0);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const int decks = 1 + static_cast<int>(seed % max_decks);
    const int left = 6 + (seed < 12 ? static_cast<int>(seed) : random.below(decks * cards_per_deck - 5));
    CAPTURE(seed);
    const ValueCounts values = depleted(decks, seed, left).shoe.values();
    CHECK(count_rounds(values) == plain_count_rounds(values));
  }
}

TEST_CASE("the fast counts hold for lopsided shoes") {
  for (const ValueCounts& values :
       {ValueCounts{128}, ValueCounts{0, 0, 0, 0, 0, 6}, ValueCounts{1, 1, 1, 1, 1, 1},
        ValueCounts{128, 0, 0, 0, 0, 32}, full_shoe(8).values()}) {
    CHECK(count_rounds(values) == plain_count_rounds(values));
  }
}

TEST_CASE("every bet's counts equal dealing a small shoe in every order") {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    const Rules rules{static_cast<RuleSet>(seed % 4), 8, 8 + static_cast<int>(seed / 8), 275};
    check_by_dealing(depleted(1 + static_cast<int>(seed % max_decks), seed, 6 + seed % 3), rules);
  }
}

TEST_CASE("so do those of shoes that are rich in pairs") {
  for (const char* text : {"KS KS KS KS KH QH QH 7D", "5S 5S 5H 5H 5D TD JD JD", "2C 2C 2C 2C 2C 2C"}) {
    const std::vector<Card> left = *parse_cards(text);
    std::vector<Card> gone = shuffled_cards(8, 1, 1);
    for (const Card card : left) gone.erase(std::ranges::find(gone, card));
    check_by_dealing({*without(full_shoe(8), gone), left}, {});
  }
}

TEST_CASE("a removed card of unknown suit gives the mean over the cards that it may be") {
  const Composition known = shoe_without(2, "KS KH KH 5D");
  double wins = 0;
  for (int suit = 0; suit < suit_count; ++suit) {
    Composition guess = known;
    const int copies = known.count(Rank::king, static_cast<Suit>(suit));
    if (guess.remove({Rank::king, static_cast<Suit>(suit)}))
      wins += copies * odds_of(guess, {})->bets[Bet::suited_pair].wins;
  }
  const double mean = wins / known.count(Rank::king);
  for (const char* order : {"KS KH KH 5D K", "K KS KH KH 5D"}) {
    CHECK(odds_of(shoe_without(2, order), {})->bets[Bet::suited_pair].wins ==
          doctest::Approx(mean).epsilon(1e-12));
  }
}

TEST_CASE("so does a card that is known only to be worth nothing") {
  const Composition known = shoe_without(2, "KS KH KH QD");
  Composition vague = known;
  REQUIRE(vague.remove({Rank::zero}));
  for (const Bet bet : {Bet::player_pair, Bet::either_pair, Bet::suited_pair}) {
    double wins = 0;
    for (int position = 0; position < cards_per_deck; ++position) {
      const Card card = card_in_new_deck(position);
      Composition guess = known;
      if (card.value() == 0 && guess.remove(card))
        wins += known.count(card.rank, card.suit) * odds_of(guess, {})->bets[bet].wins;
    }
    CHECK(odds_of(vague, {})->bets[bet].wins == doctest::Approx(wins / known.values()[0]).epsilon(1e-12));
  }
}

TEST_CASE("an impossible shoe is refused with its cause") {
  const auto error = [](std::string_view cards) {
    return without(full_shoe(1), *parse_cards(cards)).error().message;
  };
  CHECK(error("5H 5H").starts_with("No 5 of hearts is left to take out (card 2 "));
  CHECK(error("K K K K KS").starts_with("No king of spades is left to take out (card 5 "));
  CHECK(error("KS KH KD KC K").starts_with("No king is left"));
  CHECK(odds_of(depleted(1, 1, 5).shoe, {}).error().message ==
        "A round can need 6 cards, and this shoe has only 5.");
}

TEST_CASE("win chances equal dealing the hidden cards in every order") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Depleted small = depleted(1, seed, 7);
    const Round round = play_round(small.left).value_or(Round{});
    for (int shown = 0; shown <= cards_used(round); ++shown) {
      std::array<double, 3> wins{};
      std::vector<Card> hidden(small.left.begin() + shown, small.left.end());
      for_each_deal(hidden, 6 - shown, [&](const std::vector<Card>& rest) {
        std::vector<Card> cards(small.left.begin(), small.left.begin() + shown);
        cards.insert(cards.end(), rest.begin(), rest.end());
        ++wins[static_cast<std::size_t>(winner_of(play_round(cards).value_or(Round{})))];
      });
      const auto hands = hands_after(round, shown);
      const Chances chances = win_chances(*without(small.shoe, hands), hands).value_or(Chances{});
      const double all = wins[0] + wins[1] + wins[2];
      CHECK(chances.player == doctest::Approx(wins[0] / all));
      CHECK(chances.banker == doctest::Approx(wins[1] / all));
      CHECK(chances.tie == doctest::Approx(wins[2] / all));
    }
  }
}

}  // namespace
}  // namespace baccarat
