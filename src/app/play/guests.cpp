#include "app/play/guests.hpp"

#include <algorithm>
#include <array>

#include "table/shuffle.hpp"

namespace baccarat {
namespace {

// Shoes count their streams up from 1, so these count down from the top.
Random whim(const View& view, std::uint64_t seed, int seat) {
  return {seed, ~static_cast<std::uint64_t>(view.rounds * (seat_count + 1) + seat)};
}

}  // namespace

std::optional<Command> guest_bet(const View& view, std::uint64_t seed) {
  const Settings& settings = view.settings;
  if (settings.kind != TableKind::big || view.dealing || view.shoe.finished) return std::nullopt;
  // Modest bets, so that the home seat can always win the cards.
  constexpr std::array minimums{1, 1, 2, 2, 3, 4, 5, 10};
  for (int seat = 1; seat <= seat_count; ++seat) {
    Random random = whim(view, seed, seat);
    const bool sits_out = random.below(5) < 2;
    if (seat == home_seat || sits_out || total(view.seat(seat).bets)) continue;
    const Money stake =
        std::min(settings.minimum * minimums[random.below(minimums.size())], settings.maximum);
    if (view.seat(seat).available() < stake) {
      return Command{
          .verb = Verb::buy, .seat = seat, .amount = std::min(settings.minimum * 200, max_table_amount)};
    }
    return Command{Verb::bet, seat, random.below(2) == 0 ? Bet::player : Bet::banker, stake};
  }
  return std::nullopt;
}

std::optional<Command> guest_handling(const View& view, std::uint64_t seed) {
  const auto side = view.hand_to_turn();
  const int holder = side ? view.hands[*side].holder : dealer;
  if (holder == dealer || holder == home_seat) return std::nullopt;
  const bool leaves_them = whim(view, ~seed, holder).below(8) == 0;
  return Command{.verb = leaves_them ? Verb::pass : Verb::turn, .seat = holder, .side = side};
}

}  // namespace baccarat
