#include "tournament/position.hpp"

#include <algorithm>
#include <numeric>

#include "table/settings.hpp"

namespace baccarat::tournament {

std::optional<Winner> result_backed_by(Bet bet) {
  for (const Winner winner : all_results) {
    if (bet_on(winner) == bet) return winner;
  }
  return std::nullopt;
}

int Stacks::place_of(int seat) const {
  int place = 1;
  for (const Money other : chips) place += other.cents > chips[seat - 1].cents ? 1 : 0;
  return place;
}

int Stacks::count_level_with(int seat) const {
  return static_cast<int>(std::ranges::count(chips, chips[seat - 1]));
}

int Stacks::count_with_chips() const {
  return static_cast<int>(std::ranges::count_if(chips, [](Money stack) { return stack.cents > 0; }));
}

double Stacks::share_of(int seat, int places) const {
  const double places_left = places - place_of(seat) + 1;
  return places_left <= 0 ? 0 : std::min(places_left / count_level_with(seat), 1.0);
}

int Position::seat_after(int number) const {
  int next = number % seat_count + 1;
  while (next != number && !seat(next).chips) next = next % seat_count + 1;
  return next;
}

std::optional<int> Position::to_bet() const {
  for (int step = 0; step < seat_count; ++step) {
    const int number = (button - 1 + step) % seat_count + 1;
    if (seat(number).chips && !seat(number).has_bet) return number;
  }
  return std::nullopt;
}

int Position::count_to_bet() const {
  return static_cast<int>(
      std::ranges::count_if(seats, [](const Entrant& entrant) { return entrant.chips && !entrant.has_bet; }));
}

Money Position::least_bet(int number) const { return std::min(minimum_bet, seat(number).chips); }
Money Position::most_bet(int number) const { return std::min(max_table_amount, seat(number).chips); }

void Position::place(int number, const Wager& wager) {
  Entrant& entrant = seat(number);
  entrant.has_bet = true;
  entrant.wager = wager;
  entrant.has_secret = entrant.has_secret && !wager.is_secret;
}

Position Position::seen_by(int number) const {
  Position seen = *this;
  for (int other = 1; other <= seat_count; ++other) {
    auto& wager = seen.seat(other).wager;
    if (other != number && wager && wager->is_secret) wager.reset();
  }
  return seen;
}

Position Position::at_turn_of(int number) const {
  Position before = *this;
  int later = number;
  do {
    Entrant& entrant = before.seat(later);
    entrant = {.chips = entrant.chips,
               .has_secret = entrant.has_secret || (entrant.wager && entrant.wager->is_secret)};
    later = later % seat_count + 1;
  } while (later != button);
  return before.seen_by(number);
}

bool Position::shows_all_but(int number) const {
  return std::ranges::all_of(seats, [&](const Entrant& entrant) {
    return !entrant.chips || entrant.wager || &entrant == &seat(number);
  });
}

Stacks Position::stacks() const {
  Stacks now;
  for (int number = 1; number <= seat_count; ++number)
    now[number] = seat(number).chips ? seat(number).chips : Stacks::long_gone;
  return now;
}

Stacks Position::stacks_if(Winner winner) const {
  Stacks after = stacks();
  for (int number = 1; number <= seat_count; ++number) {
    if (const auto& wager = seat(number).wager) after[number] += net_of(*wager, winner);
  }
  return after;
}

int Position::rival_of(int number) const {
  std::array<int, seat_count - 1> others{};
  std::iota(others.begin(), others.end(), 1);
  if (number < seat_count) others[number - 1] = seat_count;
  std::ranges::sort(others, [this](int a, int b) {
    return seat(a).chips != seat(b).chips ? seat(a).chips > seat(b).chips : a < b;
  });
  return others[places - 1];
}

}  // namespace baccarat::tournament
