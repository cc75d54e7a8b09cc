#include "app/play/guests.hpp"

#include <set>

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

const Attributes among_guests{{"table", "big"}, {"seed", "3"}, {"chips", "100"}, {"speed", "instant"}};

void check_habit(Habit habit, const Seat& before, const Stakes& bets, std::optional<Winner> last_winner) {
  const Winner backed = bets[Bet::player] ? Winner::player : Winner::banker;
  if (habit == Habit::banker) CHECK(backed == Winner::banker);
  if (habit == Habit::player) CHECK(backed == Winner::player);
  if (habit == Habit::follow && last_winner) CHECK(backed == last_winner);
  if (habit == Habit::oppose && last_winner) CHECK(backed != last_winner);
  if (habit != Habit::tie) CHECK_FALSE(bets[Bet::tie]);
  const bool has_lost = !before.settlements.empty() && before.settlements[0].verdict == Verdict::lose;
  if (habit == Habit::double_up && has_lost && total(before.last_bets) < Money::whole(40))
    CHECK(total(bets) == total(before.last_bets) * 2);
}

}  // namespace

TEST_CASE("guests come and go, sit in one seat each, and keep to their habits") {
  Visitor visitor(among_guests);
  const Play& play = visitor.game.play();
  std::set<int> met;
  std::optional<Winner> last_winner;
  while (!visitor.view().shoe.finished) {
    const View before = visitor.view();
    std::map<int, int> seated;
    for (int seat = 1; seat <= seat_count; ++seat) {
      if (seat != home_seat) seated[seat] = play.regular_in(seat);
    }
    visitor.send("deal");
    std::set<int> here;
    for (const auto& [seat, regular] : seated) {
      const Seat& after = visitor.view().seat(seat);
      if (after.settlements.empty()) continue;
      CHECK(here.insert(regular).second);
      CHECK(play.regular_in(seat) == regular);
      check_habit(habit_of(regular), before.seat(seat), after.last_bets, last_winner);
    }
    met.merge(here);
    if (const Winner winner = visitor.view().shoe.results.back().winner; winner != Winner::tie)
      last_winner = winner;
  }
  CHECK(met.size() == regular_count);
  CHECK(mentions(visitor.saved(), "seat 1 leave"));
}

TEST_CASE("a guest who leaves does not bring back the account of the person's visit") {
  Visitor before(among_guests);
  before.send("leave");
  before.game.play().session().dismiss_visit();
  REQUIRE(before.view().seat(1).taken);
  before.send("seat 1 leave");
  Visitor after(among_guests, before.saved());
  CHECK_FALSE(after.game.play().session().ended_visit());
}

TEST_CASE("guests do not hold up a table whose limits refuse their bets") {
  Visitor visitor(among_guests);
  visitor.send("table limits=10000000-10000000; deal; deal");
  CHECK(visitor.view().rounds == 2);
}

TEST_CASE("on an author's cards, guests bet as they did in release 1") {
  Visitor visitor(
      Attributes{{"table", "big"}, {"cards", "9H 8C 2S 7D 4D 2H"}, {"chips", "5000"}, {"speed", "instant"}});
  visitor.send("bet banker 500; deal; finish");
  CHECK(visitor.view().hands.player.holder == 2);
  CHECK(visitor.game.play().session().digest() == "34fac1dacd11bfff");
}
