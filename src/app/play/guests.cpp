#include "app/play/guests.hpp"

#include <algorithm>
#include <array>

#include "table/shuffle.hpp"

namespace baccarat {
namespace {

constexpr int guest_seats = seat_count - 1;

// A seat has a new guest every so many rounds, and is empty for the last few of them.
constexpr int rounds_between_arrivals = 32;
constexpr int shortest_stay = 20;
constexpr int longest_stay = 29;

// In minimum bets. Modest, so that the home seat can always win the cards.
constexpr int largest_stake = 10;

// Shoes count their streams up from 1, so these count down from the top.
Random whim(std::uint64_t seed, std::int64_t occasion, int seat) {
  return {seed, ~static_cast<std::uint64_t>(occasion * (seat_count + 1) + seat)};
}

struct Stay {
  int regular = 0;
  bool is_over = false;
};

// Two regulars take turns in each seat, so nobody sits in two. The seats change hands one at a time.
Stay stay_in(const View& view, std::uint64_t seed, int seat) {
  const int chair = seat < home_seat ? seat - 1 : seat - 2;
  const auto shift = static_cast<int>(whim(seed, 0, dealer).below(2 * guest_seats * rounds_between_arrivals));
  const std::int64_t time = view.rounds + shift + chair % 2 * 16 + chair / 2 * 5;
  const std::int64_t turn = time / rounds_between_arrivals;
  const auto length = shortest_stay + whim(seed + 1, turn, seat).below(longest_stay - shortest_stay + 1);
  return {(chair + shift) % guest_seats + static_cast<int>(turn % 2) * guest_seats,
          time % rounds_between_arrivals >= static_cast<std::int64_t>(length)};
}

Side last_winner(const View& view) {
  Side side = Side::banker;
  for (const Result& result : view.shoe.results) {
    if (result.winner != Winner::tie) side = result.winner == Winner::player ? Side::player : Side::banker;
  }
  return side;
}

Side side_for(Habit habit, const View& view, Random& random) {
  switch (habit) {
    case Habit::banker: return Side::banker;
    case Habit::player: return Side::player;
    case Habit::follow: return last_winner(view);
    case Habit::oppose: return other(last_winner(view));
    default: return random.below(2) == 0 ? Side::player : Side::banker;
  }
}

Money stake_for(Habit habit, const Seat& seat, const Settings& settings, Random& random) {
  constexpr std::array minimums{1, 1, 2, 2, 3, 4, 5, largest_stake};
  if (habit != Habit::double_up) return settings.minimum * minimums[random.below(minimums.size())];
  if (seat.settlements.empty() || seat.settlements.front().verdict == Verdict::win) return settings.minimum;
  const Settlement& last = seat.settlements.front();
  const Money next = last.stake * (last.verdict == Verdict::lose ? 2 : 1);
  return next > settings.minimum * largest_stake ? settings.minimum : std::max(next, settings.minimum);
}

std::optional<Command> bet_of_guest(const View& view, std::uint64_t seed, int number) {
  const Settings& settings = view.settings;
  const Seat& seat = view.seat(number);
  const Stay stay = stay_in(view, seed, number);
  if (stay.is_over) return std::nullopt;
  const Habit habit = habit_of(stay.regular);
  Random random = whim(seed, view.rounds, number);
  if (total(seat.bets)) {
    const bool adds_tie = habit == Habit::tie && !seat.bets[Bet::tie] && seat.available() >= settings.minimum;
    return adds_tie ? std::optional(Command{Verb::bet, number, Bet::tie, settings.minimum}) : std::nullopt;
  }
  const Money stake = std::min(stake_for(habit, seat, settings, random), settings.maximum);
  if (seat.available() < stake) {
    const Money cash = settings.minimum * (40 + 20 * (stay.regular % 5));
    return Command{.verb = Verb::buy, .seat = number, .amount = std::min(cash, max_table_amount)};
  }
  const bool sits_out = habit != Habit::double_up && random.below(6) == 0;
  if (sits_out) return std::nullopt;
  return Command{Verb::bet, number, bet_on(side_for(habit, view, random)), stake};
}

// An author describes what happens with their cards, so these bets must never change.
std::optional<Command> bet_on_scripted_cards(const View& view, std::uint64_t seed, int number) {
  const Settings& settings = view.settings;
  Random random = whim(seed, view.rounds, number);
  if (random.below(5) < 2 || total(view.seat(number).bets)) return std::nullopt;
  const Money stake = std::min(stake_for(Habit::player, {}, settings, random), settings.maximum);
  if (view.seat(number).available() < stake)
    return Command{
        .verb = Verb::buy, .seat = number, .amount = std::min(settings.minimum * 200, max_table_amount)};
  return Command{Verb::bet, number, random.below(2) == 0 ? Bet::player : Bet::banker, stake};
}

}  // namespace

int regular_in(const View& view, std::uint64_t seed, int seat) { return stay_in(view, seed, seat).regular; }

// The two who share a seat differ.
Habit habit_of(int regular) {
  return static_cast<Habit>((regular + regular / guest_seats * 2) % static_cast<int>(habit_names.size()));
}

std::optional<Command> guest_leaving(const View& view, std::uint64_t seed) {
  if (!view.shoe.burn_card) return std::nullopt;
  for (int seat = 1; seat <= seat_count; ++seat) {
    if (seat != home_seat && view.seat(seat).taken && stay_in(view, seed, seat).is_over)
      return Command{.verb = Verb::leave, .seat = seat};
  }
  return std::nullopt;
}

std::optional<Command> guest_bet(const View& view, std::uint64_t seed) {
  if (view.settings.kind != TableKind::big || view.dealing || view.shoe.finished) return std::nullopt;
  std::optional<Command> move = guest_leaving(view, seed);
  for (int seat = 1; seat <= seat_count && !move; ++seat) {
    if (seat == home_seat) continue;
    move = view.shoe.burn_card ? bet_of_guest(view, seed, seat) : bet_on_scripted_cards(view, seed, seat);
  }
  return move;
}

std::optional<Command> guest_handling(const View& view, std::uint64_t seed) {
  const auto side = view.hand_to_turn();
  const int holder = side ? view.hands[*side].holder : dealer;
  if (holder == dealer || holder == home_seat) return std::nullopt;
  const bool leaves_them = whim(~seed, view.rounds, holder).below(8) == 0;
  return Command{.verb = leaves_them ? Verb::pass : Verb::turn, .seat = holder, .side = side};
}

}  // namespace baccarat
