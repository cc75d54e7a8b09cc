#include "tournament/heat.hpp"

#include <algorithm>
#include <cassert>

#include "table/refusal.hpp"
#include "text/catalogue.hpp"

namespace baccarat::tournament {

Heat::Heat(Stage stage, int button)
    : stage_(stage), position_{.button = button, .places = places_in(stage), .hands_left = hands_in_heat} {
  for (int seat = 1; seat <= seat_count; ++seat) {
    position_.seat(seat).chips = starting_chips;
    standings_[seat - 1] = {seat, 1, starting_chips};
  }
}

std::vector<Standing> Heat::standings() const {
  std::vector<Standing> sorted(standings_.begin(), standings_.end());
  std::ranges::sort(sorted, [](const Standing& a, const Standing& b) {
    return a.place != b.place ? a.place < b.place : a.seat < b.seat;
  });
  return sorted;
}

std::optional<Error> Heat::check(int seat, const Wager& wager) const {
  if (is_done_) return Error{tr("heat.over")};
  const auto refuse = [&wager](Objection objection, Money amount = {}) {
    return Error{describe({objection, bet_on(wager.on), amount})};
  };
  const Entrant& entrant = position_.seat(seat);
  if (!entrant.chips || entrant.has_bet) return Error{tr("heat.not-turn", seat)};
  if (wager.stake.cents % one_chip.cents != 0) return Error{tr("heat.whole-chips")};
  if (wager.stake > entrant.chips) return refuse(Objection::not_enough_chips, entrant.chips);
  if (wager.stake > position_.most_bet(seat))
    return refuse(Objection::over_maximum, position_.most_bet(seat));
  if (wager.is_secret && !entrant.has_secret) return Error{tr("heat.secret-used")};
  return std::nullopt;
}

std::optional<Error> Heat::bet(int seat, const Wager& wager) {
  if (auto refusal = check(seat, wager)) return refusal;
  if (to_bet() != seat) return Error{tr("heat.not-turn", seat)};
  if (wager.stake < position_.least_bet(seat))
    return Error{describe({Objection::under_minimum, bet_on(wager.on), position_.least_bet(seat)})};
  position_.place(seat, wager);
  return std::nullopt;
}

Position Heat::settle(Winner winner) {
  assert(!is_done_ && !to_bet());
  const Position played = position_;
  const Stacks after = played.stacks_if(winner);
  rank(after);
  for (int seat = 1; seat <= seat_count; ++seat) {
    position_.seat(seat) = {.chips = std::max(after[seat], Money{}),
                            .has_secret = played.seat(seat).has_secret};
    if (!is_play_off_) standings_[seat - 1].chips = position_.seat(seat).chips;
  }
  const bool is_last = --position_.hands_left == 0 || after.count_with_chips() <= position_.places;
  is_done_ = is_last && !begin_play_off();
  if (is_done_) return played;
  ++hand_;
  position_.button = position_.seat_after(position_.button);
  return played;
}

// Those who took no part keep their places: the ones who went out earlier, and all who are clear of a
// play-off.
void Heat::rank(const Stacks& after) {
  const int places_above = places_in(stage_) - position_.places;
  for (Standing& standing : standings_) {
    if (after[standing.seat] != Stacks::long_gone)
      standing.place = places_above + after.place_of(standing.seat);
  }
}

bool Heat::begin_play_off() {
  const int line = places_in(stage_);
  int last_above = 0;
  int above = 0;
  for (const Standing& standing : standings_) {
    if (standing.place > line) continue;
    last_above = std::max(last_above, standing.place);
    ++above;
  }
  if (above == line) return false;
  for (const Standing& standing : standings_)
    position_.seat(standing.seat).chips = standing.place == last_above ? starting_chips : Money{};
  position_.places = line - last_above + 1;
  position_.hands_left = 1;
  is_play_off_ = true;
  return true;
}

}  // namespace baccarat::tournament
