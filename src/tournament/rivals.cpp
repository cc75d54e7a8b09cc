#include "tournament/rivals.hpp"

#include <algorithm>
#include <cassert>

#include "tournament/strategy.hpp"

namespace baccarat::tournament {
namespace {

// Each seat keeps its ways through a tournament, so that they can be learnt.
struct Temperament {
  int usual_percent;  // of its stack
  int banker_in_ten;
  int tie_in_ten;
};

constexpr std::array<Temperament, seat_count> temperaments{
    {{3, 8, 0}, {18, 5, 0}, {6, 4, 2}, {8, 5, 0}, {8, 2, 0}, {2, 5, 1}, {12, 6, 0}}};
constexpr int boldest_percent = 18;

// The hands from the end at which each begins to play for a place. Until then it follows its temperament.
constexpr int novice_wakes = 2;
constexpr int regular_wakes = 4;
constexpr int expert_wakes = 14;

// Far from the streams that are shoes.
constexpr std::uint64_t first_whim_stream = std::uint64_t{1} << 48U;

Wager hunch(const Position& seen, int seat, Random& whims) {
  const Temperament& ways = temperaments[seat - 1];
  const Winner side = whims.below(10) < ways.banker_in_ten ? Winner::banker : Winner::player;
  const bool fancies_tie = whims.below(10) < ways.tie_in_ten;
  const Money usual{seen.seat(seat).chips.cents / 100 * ways.usual_percent};
  const Money stake{usual.cents / 100 * (50 + whims.below(101)) / (fancies_tie ? 2 : 1)};
  return {fancies_tie ? Winner::tie : side, allowed_stake(seen, seat, stake, minimum_bet)};
}

Wager novice_bet(const Position& seen, int seat, Random& whims) {
  Wager wager = hunch(seen, seat, whims);
  const Money chips = seen.seat(seat).chips;
  const Money gap = seen.seat(seen.rival_of(seat)).chips - chips;
  if (seen.hands_left <= novice_wakes && gap >= Money{} && wager.on != Winner::tie)
    wager.stake = allowed_stake(seen, seat, wager.stake + gap, minimum_bet);
  wager.is_secret = seen.seat(seat).has_secret && seen.hands_left > 1 && whims.below(2 * hands_in_heat) == 0;
  return wager;
}

Wager reckoned_bet(const Position& seen, const Chances& chances, int seat) {
  const double eagerness = static_cast<double>(temperaments[seat - 1].usual_percent) / boldest_percent;
  const Choice choice = best_bet(seen, chances, seat, {smallest_chip, eagerness});
  return choice.chance > 0 ? choice.wager : Wager{Winner::tie, seen.most_bet(seat)};
}

Wager regular_bet(const Position& seen, const Chances& chances, int seat, Random& whims) {
  if (seen.hands_left > regular_wakes) return hunch(seen, seat, whims);
  if (seen.hands_left == 1) return reckoned_bet(seen, chances, seat);
  Wager wager = rule_of_thumb(seen, seat);
  // Or all who trail would aim at the very same stack.
  if (wager.stake > minimum_bet)
    wager.stake = allowed_stake(seen, seat, wager.stake + smallest_chip * whims.below(12));
  return wager;
}

Wager expert_bet(const Position& seen, const Chances& chances, int seat, Random& whims) {
  return seen.hands_left > expert_wakes ? hunch(seen, seat, whims) : reckoned_bet(seen, chances, seat);
}

// Equal stacks with equal bets would play off for ever.
bool mirrors_another(const Position& seen, int seat, const Wager& wager) {
  return seen.hands_left == 1 && std::ranges::any_of(seen.seats, [&](const Entrant& other) {
           return other.chips == seen.seat(seat).chips && other.wager && other.wager->on == wager.on &&
                  other.wager->stake == wager.stake;
         });
}

}  // namespace

Wager rival_bet(const Position& seen, const Chances& chances, int seat, Skill skill, Random whims) {
  Wager wager = skill == Skill::novice    ? novice_bet(seen, seat, whims)
                : skill == Skill::regular ? regular_bet(seen, chances, seat, whims)
                                          : expert_bet(seen, chances, seat, whims);
  if (mirrors_another(seen, seat, wager))
    wager.on = wager.on == Winner::banker ? Winner::player : Winner::banker;
  return wager;
}

void play_turn(Tournament& tournament, Skill skill) {
  const Heat& heat = tournament.heat();
  const int seat = heat.to_bet().value_or(home_seat);
  const auto turn = static_cast<std::uint64_t>(heat.hand()) * seat_count + seat;
  const Random whims(tournament.seed(), first_whim_stream + turn * stage_names.size() +
                                            static_cast<std::uint64_t>(heat.stage()));
  [[maybe_unused]] const auto refusal =
      tournament.bet(seat, rival_bet(heat.seen_by(seat), tournament.chances(), seat, skill, whims));
  assert(!refusal);
}

}  // namespace baccarat::tournament
