#include "tournament/advice.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tournament/strategy.hpp"

namespace baccarat::tournament {
namespace {

// `position` has the advised bet in it.
std::string exact_reason(const Position& position, int seat) {
  std::vector<std::string> through;
  std::vector<std::string> level;
  for (const Winner winner : all_results) {
    const double share = position.stacks_if(winner).share_of(seat, position.places);
    if (share > 0) (share < 1 ? level : through).push_back(display(winner));
  }
  if (through.size() == all_results.size()) return tr("heat.why.safe");
  if (level.empty()) return through.empty() ? tr("heat.why.lost") : tr("heat.why.through", one_of(through));
  return through.empty() ? tr("heat.why.level", one_of(level))
                         : tr("heat.why.through-or-level", one_of(through), one_of(level));
}

std::string estimated_reason(const Position& position, int seat, const Wager& wager) {
  const int rival = position.rival_of(seat);
  const std::optional<Wager>& theirs = position.seat(rival).wager;
  const Money gap = position.seat(rival).chips - position.seat(seat).chips;
  const auto is_ahead_on = [&](Winner winner) {
    const Stacks stacks = position.stacks_if(winner);
    return stacks[seat] > stacks[rival];
  };
  if (position.hands_left > 1 && wager.stake == minimum_bet)
    return tr("heat.why.wait", Count(position.hands_left - 1));
  if (gap < Money{}) {
    if (theirs && theirs->on == wager.on && wager.stake * 2 > theirs->stake)
      return tr("heat.why.copy", rival);
    return tr(std::ranges::all_of(all_results, is_ahead_on) ? "heat.why.guard" : "heat.why.stretch", rival);
  }
  if (wager.on == Winner::tie && gap > wager.stake) return tr("heat.why.tie", rival, display(gap));
  if (is_ahead_on(wager.on)) return tr("heat.why.pass", rival);
  if (std::ranges::any_of(all_results, is_ahead_on)) return tr("heat.why.hold", rival);
  return tr("heat.why.chase", rival);
}

}  // namespace

Advice advise(const Position& seen, const Chances& chances, int seat) {
  const auto [wager, chance] = best_bet(seen, chances, seat);
  Position after = seen;
  after.place(seat, wager);
  if (is_exact(seen, seat))
    return {wager, true, chance, exact_reason(after, seat),
            tr("heat.exact", as_percent(decimal(chance * 100, 1)))};
  return {wager, false, chance, estimated_reason(after, seat, wager), tr("heat.estimate")};
}

const PlayedHand& deciding_hand(const Tournament& tournament, int seat) {
  assert(tournament.heat().is_done());
  const double towards = tournament.heat().is_through(seat) ? 1 : -1;
  const auto swing = [&](const PlayedHand& hand) {
    const Position& position = hand.position;
    if (!position.seat(seat).chips) return -1.0;
    // Both with the same hands to come, so that only the chips count, and not the passing of time.
    const auto chance = [&](const Stacks& stacks) {
      return chance_with(stacks, seat, position.places, position.hands_left - 1);
    };
    return towards * (chance(position.stacks_if(hand.winner())) - chance(position.stacks()));
  };
  return *std::ranges::max_element(tournament.played(), {}, swing);
}

}  // namespace baccarat::tournament
