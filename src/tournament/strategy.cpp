#include "tournament/strategy.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "table/shuffle.hpp"

namespace baccarat::tournament {
namespace {

// How many ways the unknown bets of the last hand are imagined.
constexpr int guesses = 32;

// Chances closer than this differ only by rounding.
constexpr double same_chance = 1e-12;

constexpr std::array round_amounts{Money::whole(100), smallest_chip, Money::whole(5), one_chip};

Money percent_of(Money chips, int percent) { return {chips.cents / 100 * percent}; }

Winner opposite(Winner side) { return side == Winner::banker ? Winner::player : Winner::banker; }

// Each stake at which, on some result, the seat comes level with another. The chance changes only at these.
std::vector<Money> turning_stakes(const Position& position, int seat, Winner on) {
  std::vector<Money> stakes;
  for (const Winner winner : all_results) {
    const int gain = gain_on(on, winner);
    if (gain == 0) continue;
    const Stacks stacks = position.stacks_if(winner);
    for (int other = 1; other <= seat_count; ++other) {
      const Money level{(stacks[other] - stacks[seat]).cents / gain};
      if (other != seat && level > Money{} && level <= stacks[seat]) stakes.push_back(level);
    }
  }
  return stakes;
}

// While there is time, half the stack is kept for a second try, which the model is too rough to value.
Money most_to_risk(const Position& position, int seat) {
  const Money chips = position.seat(seat).chips;
  const bool is_pressed =
      position.hands_left <= 2 || chips * 2 < position.seat(position.rival_of(seat)).chips;
  return allowed_stake(position, seat, is_pressed ? chips : percent_of(chips, 50));
}

std::vector<Money> stakes_to_try(const Position& position, int seat, Winner on, Money least_chip) {
  std::vector<Money> stakes;
  const auto add = [&](Money stake, Money chip) {
    stakes.push_back(allowed_stake(position, seat, stake, chip));
  };
  for (const int percent : {0, 5, 10, 15, 20, 25, 33, 40, 50, 60, 75, 100})
    add(percent_of(position.seat(seat).chips, percent), round_amounts.front());
  if (const auto& wager = position.seat(position.rival_of(seat)).wager) add(wager->stake, least_chip);
  if (position.hands_left == 1) {
    const Money finest = position.shows_all_but(seat) ? least_chip : round_amounts.front();
    for (const Money level : turning_stakes(position, seat, on)) {
      for (const Money chip : round_amounts) {
        if (chip < finest) break;
        for (const int away : {-1, 0, 1}) add(level + chip * away, chip);
      }
    }
  }
  std::erase_if(stakes, [most = most_to_risk(position, seat)](Money stake) { return stake > most; });
  std::ranges::sort(stakes);
  stakes.erase(std::unique(stakes.begin(), stakes.end()), stakes.end());
  return stakes;
}

// Half the time a seat plays by the rule of thumb, and so answers the bets before it. Otherwise it does
// anything.
Wager guessed_bet(const Position& position, int seat, Random& random) {
  const bool is_sound = random.below(2) == 0;
  const Winner on = random.below(2) == 0 ? Winner::player : Winner::banker;
  const int percent = std::min(random.below(130), 100);
  if (is_sound) return rule_of_thumb(position, seat);
  const bool leads = position.stacks().place_of(seat) <= position.places;
  const Money stake = percent_of(position.seat(seat).chips, leads ? percent / 3 : percent);
  return {on, allowed_stake(position, seat, stake)};
}

void guess_bets(Position& position, bool of_secrets, Random random) {
  int seat = position.button;
  do {
    const Entrant& entrant = position.seat(seat);
    if (entrant.chips && !entrant.wager && entrant.has_bet == of_secrets)
      position.place(seat, guessed_bet(position, seat, random));
    seat = seat % seat_count + 1;
  } while (seat != position.button);
}

double chance_after_cards(const Position& position, const Chances& chances, int seat, double eagerness) {
  const auto if_won_by = [&](Winner winner) {
    return chance_with(position.stacks_if(winner), seat, position.places, position.hands_left - 1, eagerness);
  };
  return chances.player * if_won_by(Winner::player) + chances.banker * if_won_by(Winner::banker) +
         chances.tie * if_won_by(Winner::tie);
}

// Before the last hand an unknown bet counts as none: the model allows for the swings to come.
double chance_of(const Wager& wager, const std::vector<Position>& imagined, const Chances& chances, int seat,
                 double eagerness) {
  double sum = 0;
  std::uint64_t guess = 0;
  for (Position position : imagined) {
    position.place(seat, wager);
    // Every bet meets the same guesses, so that luck does not choose between them.
    if (position.hands_left == 1) guess_bets(position, false, Random(1, guess++));
    sum += chance_after_cards(position, chances, seat, eagerness);
  }
  return sum / static_cast<double>(imagined.size());
}

int roughness(Money stake) {
  return static_cast<int>(
      std::ranges::count_if(round_amounts, [stake](Money chip) { return stake.cents % chip.cents != 0; }));
}

bool is_better(const Choice& one, const Choice& other) {
  if (std::abs(one.chance - other.chance) > same_chance) return one.chance > other.chance;
  return std::tuple(roughness(one.wager.stake), one.wager.stake) <
         std::tuple(roughness(other.wager.stake), other.wager.stake);
}

}  // namespace

Money allowed_stake(const Position& position, int seat, Money wanted, Money chip) {
  if (wanted >= position.most_bet(seat)) return position.most_bet(seat);
  return std::max(Money{wanted.cents / chip.cents * chip.cents}, position.least_bet(seat));
}

Wager rule_of_thumb(const Position& position, int seat) {
  const Money chips = position.seat(seat).chips;
  const Entrant& rival = position.seat(position.rival_of(seat));
  const bool shows_side = rival.wager && rival.wager->on != Winner::tie;
  const bool is_last = position.hands_left == 1;
  const auto bet = [&](Winner on, Money stake) { return Wager{on, allowed_stake(position, seat, stake)}; };
  if (chips > rival.chips) {
    if (shows_side) return bet(rival.wager->on, rival.wager->stake);
    return bet(Winner::banker, is_last ? chips - rival.chips - smallest_chip : Money{});
  }
  // Others are climbing too, so it aims past the rival.
  const Money target = percent_of(rival.chips, 125) - (shows_side ? rival.wager->stake : Money{});
  const Money reach = rival.chips - (shows_side ? rival.wager->stake : Money{});
  if (is_last && chips * 2 <= reach) return bet(Winner::tie, chips);
  return bet(shows_side ? opposite(rival.wager->on) : Winner::banker, target - chips);
}

// Harville's rule: each place goes to one of those left, with a chance in proportion to their weights.
double chance_with(const Stacks& stacks, int seat, int places, int hands_left, double eagerness) {
  if (hands_left == 0 || stacks.count_with_chips() <= places) return stacks.share_of(seat, places);
  if (stacks[seat] <= Money{}) return 0;
  // With hands enough, bold play turns chips into chances one for one. With few, a short stack runs out of
  // time. The figures were tuned on seeded heats.
  const double power = 1 + 0.4 * eagerness + 3 / std::pow(hands_left, 1.5);
  std::array<double, seat_count> weights{};
  double all = 0;
  for (int other = 1; other <= seat_count; ++other) {
    if (stacks[other] <= Money{}) continue;
    const double ratio = static_cast<double>(stacks[other].cents) / static_cast<double>(stacks[seat].cents);
    all += weights[other - 1] = std::pow(ratio, power);
  }
  double chance = 1 / all;
  for (int first = 1; first <= seat_count && places > 1; ++first) {
    if (first != seat) chance += weights[first - 1] / all / std::max(all - weights[first - 1], 1.0);
  }
  return chance;
}

bool is_exact(const Position& position, int seat) {
  return position.hands_left == 1 && position.shows_all_but(seat);
}

Choice best_bet(const Position& position, const Chances& chances, int seat, Style style) {
  const bool must_guess = position.hands_left == 1 && !is_exact(position, seat);
  std::vector<Position> imagined(must_guess ? guesses : 1, position);
  for (std::size_t i = 0; must_guess && i < imagined.size(); ++i) guess_bets(imagined[i], true, Random(2, i));

  Choice best{{}, -1};
  for (const Winner on : {Winner::banker, Winner::player, Winner::tie}) {
    for (const Money stake : stakes_to_try(position, seat, on, style.chip)) {
      const Choice choice{{on, stake}, chance_of({on, stake}, imagined, chances, seat, style.eagerness)};
      if (is_better(choice, best)) best = choice;
    }
  }
  // A secret is worth nothing after the last hand, and hides a bet only from those who follow.
  best.wager.is_secret =
      position.hands_left == 1 && position.seat(seat).has_secret && position.count_to_bet() > 1;
  return best;
}

}  // namespace baccarat::tournament
