#include "tournament/advice.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "support/heats.hpp"
#include "tournament/strategy.hpp"

namespace baccarat::tournament {
namespace {

constexpr Chances usual_chances{0.4462, 0.4586, 0.0952};

// Seat 7 bets last on the last hand. Stacks are small, so that every bet can be tried, and often equal.
Position last_to_bet(Random& random, int most_chips) {
  Position position{.button = 1, .places = 1 + random.below(2)};
  const int step = random.below(2) == 0 ? 1 : 50;
  for (int seat = 1; seat <= seat_count; ++seat) {
    if (seat > 2 && seat < seat_count && random.below(4) == 0) continue;
    const int chips = step * (1 + random.below(most_chips / step));
    position.seat(seat).chips = Money::whole(chips);
    const Money stake =
        std::max(Money::whole(step * (1 + random.below(chips / step))), position.least_bet(seat));
    if (seat < seat_count) position.place(seat, {all_results[random.below(7) / 3], stake});
  }
  return position;
}

// Shares nothing with the advice: it settles by the table's own rules, and counts who is ahead.
double chance_by_the_rules(const Position& position, const Wager& own) {
  const std::array<std::pair<const char*, double>, 3> rounds{
      {{"9 8 K K", usual_chances.player}, {"8 9 K K", usual_chances.banker}, {"9 9 K K", usual_chances.tie}}};
  static const auto nets = [&rounds] {
    std::array<std::array<std::int64_t, 3>, 3> per_chip{};
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      for (const Winner on : all_results) {
        const Round round = *play_round(*parse_cards(rounds[i].first));
        per_chip[i][static_cast<std::size_t>(on)] =
            settle(bet_on(on), one_chip, round, {.set = RuleSet::even_money}).net.cents / one_chip.cents;
      }
    }
    return per_chip;
  }();
  double chance = 0;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    const auto after = [&](int seat, const Wager& wager) {
      return position.seat(seat).chips.cents +
             wager.stake.cents * nets[i][static_cast<std::size_t>(wager.on)];
    };
    const std::int64_t mine = after(seat_count, own);
    double places_left = position.places;
    double level = 1;
    for (int seat = 1; seat < seat_count; ++seat) {
      if (!position.seat(seat).chips) continue;
      const std::int64_t theirs = after(seat, *position.seat(seat).wager);
      places_left -= theirs > mine ? 1 : 0;
      level += theirs == mine ? 1 : 0;
    }
    chance += rounds[i].second * std::clamp(places_left / level, 0.0, 1.0);
  }
  return chance;
}

TEST_CASE("for the last bettor on the last hand, no bet has a better chance than the advice") {
  Random random(25, 0);
  for (int trial = 0; trial < 250; ++trial) {
    CAPTURE(trial);
    const Position position = last_to_bet(random, trial % 50 == 0 ? 20'000 : 700);
    const Advice advice = advise(position, usual_chances, seat_count);
    double best = 0;
    for (const Winner on : all_results) {
      for (Money stake = position.least_bet(seat_count); stake <= position.seat(seat_count).chips;
           stake += one_chip)
        best = std::max(best, chance_by_the_rules(position, {on, stake}));
    }
    CHECK(advice.is_exact);
    CHECK(advice.wager.stake >= position.least_bet(seat_count));
    CHECK(advice.wager.stake <= position.seat(seat_count).chips);
    CHECK(std::abs(chance_by_the_rules(position, advice.wager) - best) < 1e-9);
    CHECK(std::abs(advice.chance - best) < 1e-9);
  }
}

Position duel(int own, int theirs, const Wager& their_bet) {
  Position position{.button = 2, .places = 1};
  position.seat(2).chips = Money::whole(theirs);
  position.seat(home_seat).chips = Money::whole(own);
  position.place(2, their_bet);
  return position.seen_by(home_seat);
}

TEST_CASE("a leader copies, a trailer takes the other side, and at last needs Tie") {
  const auto advised = [](int own, int theirs) {
    return advise(duel(own, theirs, {Winner::banker, Money::whole(2000)}), usual_chances, home_seat);
  };
  CHECK(advised(10'500, 10'000).wager == Wager{Winner::banker, Money::whole(1600)});
  CHECK(advised(10'500, 10'000).reason == "You then finish above the line whatever the cards do.");
  CHECK(advised(3000, 7500).wager == Wager{Winner::player, Money::whole(2600)});
  CHECK(advised(3000, 7500).basis == "This is exact: your chance is 44.6%, and no bet has a better one.");
  CHECK(advised(2000, 10'000).wager == Wager{Winner::tie, Money::whole(1100)});
  CHECK(advised(2000, 10'000).reason == "You then finish above the line if the result is Tie.");
  CHECK(advised(500, 10'000).reason == "No bet can take you above the line now.");
}

TEST_CASE("with a secret bet out, a bettor to follow or a hand to come, the advice is an estimate") {
  const Wager open{Winner::banker, Money::whole(2000)};
  Position early = duel(9000, 10'000, open);
  early.hands_left = 2;
  Position followed = duel(9000, 10'000, open);
  followed.seat(5).chips = Money::whole(9500);
  for (const Position& position : {duel(9000, 10'000, {open.on, open.stake, true}), early, followed}) {
    const Advice advice = advise(position, usual_chances, home_seat);
    CHECK_FALSE(advice.is_exact);
    CHECK(advice.basis.starts_with("This is an estimate"));
    CHECK(advice.wager.is_secret == (position == followed));
  }
}

TEST_CASE("a heat takes every advised bet, and each hand can be seen again as it was at that turn") {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Tournament game(seed);
    while (!game.heat().is_done()) {
      std::optional<Position> seen;
      while (const auto seat = game.heat().to_bet()) {
        if (seat != home_seat) {
          play_turn(game, Skill::novice);
          continue;
        }
        seen = game.heat().seen_by(home_seat);
        const Advice advice = advise(*seen, game.chances(), home_seat);
        CHECK(advice.reason.ends_with('.'));
        REQUIRE_FALSE(game.bet(home_seat, advice.wager));
      }
      game.deal();
      game.finish();
      if (seen) CHECK(game.played().back().position.at_turn_of(home_seat) == *seen);
    }
  }
}

TEST_CASE("the hand that decided a heat is the one that won or lost the chips") {
  int lost_all = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Tournament game(seed);
    while (!game.heat().is_done()) {
      while (const auto seat = game.heat().to_bet()) {
        const bool plunges = seat == home_seat && game.heat().hand() == 5;
        const Money stake = plunges ? game.heat().standing(home_seat).chips : Money::whole(100 + *seat);
        game.bet(*seat, {Winner::banker, stake});
      }
      game.deal();
      game.finish();
    }
    lost_all += game.heat().standing(home_seat).chips ? 0 : 1;
    if (game.played()[4].winner() != Winner::tie) CHECK(deciding_hand(game, home_seat).number == 5);
  }
  CHECK((lost_all > 0 && lost_all < 6));
}

}  // namespace
}  // namespace baccarat::tournament
