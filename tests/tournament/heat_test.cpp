#include "tournament/heat.hpp"

#include <doctest/doctest.h>

#include <map>

namespace baccarat::tournament {
namespace {

Wager staked(Winner on, int chips, bool is_secret = false) { return {on, Money::whole(chips), is_secret}; }

// A seat that is not named bets the minimum on Banker.
void play_bets(Heat& heat, Winner winner, const std::map<int, Wager>& wagers = {}) {
  while (const auto seat = heat.to_bet()) {
    const Wager least{Winner::banker, heat.seen_by(*seat).least_bet(*seat)};
    REQUIRE_FALSE(heat.bet(*seat, wagers.contains(*seat) ? wagers.at(*seat) : least));
  }
  heat.settle(winner);
}

void push_to_the_end(Heat& heat) {
  while (!heat.is_done() && !heat.is_play_off()) play_bets(heat, Winner::tie);
}

std::vector<int> seats_in_order(const Heat& heat) {
  std::vector<int> seats;
  for (const Standing& standing : heat.standings()) seats.push_back(standing.seat);
  return seats;
}

TEST_CASE("betting goes round from the button, which moves on each hand and passes a seat that is out") {
  Heat heat(Stage::heat, 6);
  std::vector<int> order;
  while (const auto seat = heat.to_bet()) {
    order.push_back(*seat);
    heat.bet(*seat, staked(Winner::player, *seat == 1 ? 10'000 : 100));
  }
  CHECK(order == std::vector{6, 7, 1, 2, 3, 4, 5});
  heat.settle(Winner::banker);
  CHECK(heat.to_bet() == 7);
  play_bets(heat, Winner::tie);
  CHECK(heat.to_bet() == 2);
  CHECK(heat.hand() == 3);
  CHECK(heat.standing(1) == Standing{1, 7, {}});
}

TEST_CASE("a bet that breaks a rule is refused, and changes nothing") {
  Heat heat(Stage::heat, 1);
  const Position before = heat.seen_by(1);
  CHECK(heat.bet(2, staked(Winner::banker, 100))->message == "It is not seat 2’s turn to bet.");
  CHECK(heat.bet(1, staked(Winner::banker, 99))->message == "The least I can take on Banker is 100.");
  CHECK(heat.bet(1, staked(Winner::tie, 10'001)));
  CHECK(heat.bet(1, staked(Winner::tie, -100)));
  CHECK(heat.bet(1, {Winner::banker, Money{10'050}}));
  CHECK(heat.seen_by(1) == before);
  CHECK_FALSE(heat.bet(1, staked(Winner::banker, 101)));
  CHECK(heat.bet(1, staked(Winner::banker, 100)));
}

TEST_CASE("wins pay even money or 8 to 1, and a short stack bets what it has") {
  Heat heat(Stage::heat, 1);
  play_bets(heat, Winner::banker, {{1, staked(Winner::banker, 1000)}, {2, staked(Winner::tie, 9960)}});
  CHECK(heat.standing(1).chips == Money::whole(11'000));
  CHECK(heat.seen_by(2).least_bet(2) == Money::whole(40));
  CHECK(heat.bet(2, staked(Winner::tie, 39)));
  play_bets(heat, Winner::tie, {{2, staked(Winner::tie, 40)}});
  CHECK(heat.standing(2).chips == Money::whole(360));
  CHECK(heat.standing(1).chips == Money::whole(11'000));
}

TEST_CASE("a secret bet shows the others nothing, and there is one a heat") {
  Heat heat(Stage::heat, 1);
  Heat other = heat;
  heat.bet(1, staked(Winner::tie, 5000, true));
  other.bet(1, staked(Winner::player, 100, true));
  CHECK(heat.seen_by(2) == other.seen_by(2));
  CHECK(heat.standings() == other.standings());
  CHECK(heat.seen_by(1).seat(1).wager == staked(Winner::tie, 5000, true));
  play_bets(heat, Winner::player);
  CHECK(heat.check(1, staked(Winner::tie, 100, true))->message ==
        "The one secret bet of this heat has been used.");
  CHECK_FALSE(heat.check(2, staked(Winner::tie, 100, true)));
}

TEST_CASE("after 18 hands two go through a heat, and one wins the final") {
  for (const Stage stage : {Stage::heat, Stage::semi_final, Stage::final}) {
    Heat heat(stage, 1);
    play_bets(heat, Winner::banker, {{5, staked(Winner::banker, 900)}, {3, staked(Winner::banker, 500)}});
    CHECK_FALSE(heat.is_through(5));
    push_to_the_end(heat);
    CHECK(heat.is_done());
    CHECK(heat.hand() == 18);
    CHECK(heat.is_through(5));
    CHECK(heat.is_through(3) == (stage != Stage::final));
    CHECK_FALSE(heat.is_through(1));
    CHECK(heat.bet(1, staked(Winner::banker, 100)));
  }
}

TEST_CASE("equal stacks play off only where it matters, and until they part") {
  Heat level_at_the_top(Stage::heat, 1);
  play_bets(level_at_the_top, Winner::player,
            {{2, staked(Winner::player, 500)}, {6, staked(Winner::player, 500)}});
  push_to_the_end(level_at_the_top);
  CHECK(level_at_the_top.is_done());

  Heat heat(Stage::heat, 1);
  const Wager five_hundred = staked(Winner::player, 500);
  play_bets(heat, Winner::player,
            {{7, staked(Winner::player, 900)}, {2, five_hundred}, {4, five_hundred}, {6, five_hundred}});
  push_to_the_end(heat);
  REQUIRE(heat.is_play_off());
  CHECK(heat.seen_by(2).count_to_bet() == 3);
  play_bets(heat, Winner::banker, {{2, staked(Winner::player, 100)}});
  CHECK(heat.seen_by(4).count_to_bet() == 2);
  play_bets(heat, Winner::banker, {{6, staked(Winner::banker, 10'000)}});
  CHECK(heat.is_done());
  CHECK(heat.hand() == 20);
  CHECK(seats_in_order(heat) == std::vector{7, 6, 4, 2, 1, 3, 5});
  CHECK(heat.standing(6) == Standing{6, 2, Money::whole(10'500)});
}

TEST_CASE("a heat ends once too few have chips, and those who lasted longer stand higher") {
  const Wager all = staked(Winner::player, 10'000);
  Heat heat(Stage::heat, 1);
  play_bets(heat, Winner::banker, {{1, all}, {2, all}, {3, all}, {4, all}});
  Heat both_lose_all = heat;
  const Wager rest = staked(Winner::player, 10'100);
  play_bets(heat, Winner::banker, {{7, rest}});
  CHECK(heat.is_done());
  CHECK(seats_in_order(heat) == std::vector{5, 6, 7, 1, 2, 3, 4});

  play_bets(both_lose_all, Winner::banker, {{6, rest}, {7, rest}});
  REQUIRE(both_lose_all.is_play_off());
  play_bets(both_lose_all, Winner::banker, {{6, all}});
  CHECK(both_lose_all.is_through(5));
  CHECK(both_lose_all.is_through(7));
  CHECK_FALSE(both_lose_all.is_through(6));
}

}  // namespace
}  // namespace baccarat::tournament
