#include "import/order/sorting.hpp"

#include <algorithm>

namespace baccarat::history {

void Sorting::watch(const LoggedRound& round, const Clues& clues) {
  const auto winner = round.noted.winner();
  if (!winner) return;
  const LoggedBet bet = round.bets.empty() ? LoggedBet{} : round.bets[0];
  const auto cents = [](std::optional<Money> amount) { return amount ? Value(amount->cents) : std::nullopt; };
  const std::array<Value, groupings> groups{0,
                                            clues.shoe,
                                            clues.group,
                                            clues.time ? Value(clues.time->day_first) : std::nullopt,
                                            bet.bet ? Value(static_cast<int>(*bet.bet)) : std::nullopt,
                                            cents(bet.stake)};
  // Any of the winners may come between the others in some alphabet.
  const int place = static_cast<int>(*winner);
  const std::array<Value, keys> values{place,
                                       (place + 1) % 3,
                                       (place + 2) % 3,
                                       round.noted.total(Side::player),
                                       round.noted.total(Side::banker),
                                       cents(bet.stated_net())};
  for (std::size_t key = 0; key < keys; ++key) {
    if (!values[key]) continue;
    for (std::size_t group = 0; group < groupings && last_keys_[key]; ++group) {
      if (!groups[group] || groups[group] != last_groups_[group]) continue;
      Steps& steps = steps_[group][key];
      ++steps.all;
      steps.rises += values[key] > last_keys_[key] ? 1 : 0;
      steps.falls += values[key] < last_keys_[key] ? 1 : 0;
    }
    last_keys_[key] = values[key];
  }
  for (std::size_t group = 0; group < groupings; ++group)
    changes_[group] += groups[group] != last_groups_[group] ? 1 : 0;
  last_groups_ = groups;
}

// By chance, so many steps go one way in less than one file in 100,000.
bool Sorting::is_by_play() const {
  return std::ranges::any_of(steps_, [this](const auto& group) {
    const bool is_of_all = &group == steps_.data();
    // A bet that follows the last result makes many short groups, which go one way too.
    const int changes = changes_[&group - steps_.data()];
    return std::ranges::any_of(group, [=](const Steps& steps) {
      return changes * 8 < steps.all && steps.all >= (is_of_all ? 23 : 60) &&
             (steps.rises == 0) != (steps.falls == 0) && (is_of_all || (steps.rises + steps.falls) > 1);
    });
  });
}

}  // namespace baccarat::history
