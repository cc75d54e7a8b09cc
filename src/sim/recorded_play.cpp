#include "sim/recorded_play.hpp"

#include "text/strings.hpp"

namespace baccarat {

RecordedPlay::RecordedPlay(const Plan& plan)
    : plan_(plan), payouts_(plan.table.rules), rounds_played_(plan.systems.size()) {
  for (const System& system : plan.systems) bettors_.emplace_back(plan, system);
}

void RecordedPlay::add(const NotedRound& noted, BySide<bool> denies_pair) {
  if (error_) return;
  const auto winner = noted.winner();
  if (!winner) {
    ++left_out_;
    return;
  }
  if (++rounds_ > most_visit_rounds) error_ = Error{tr("sim.recorded.too-long", Count(most_visit_rounds))};
  for (std::size_t i = 0; i < bettors_.size(); ++i) {
    if (bettors_[i].ending() != Ending::played_on) continue;
    const Bet bet = versions_of(plan_.bet)[bettors_[i].side()];
    const auto possible = payouts_.possible(bet, noted, denies_pair);
    if (possible.size() != 1) {
      error_ = Error{tr("sim.recorded.unsettled", Count(rounds_ + left_out_), display(bet))};
      return;
    }
    bettors_[i].settle(possible.front(), *winner);
    ++rounds_played_[i];
  }
}

Parsed<std::vector<RecordedVisit>> RecordedPlay::visits() const {
  if (error_) return *error_;
  if (rounds_ == 0) return Error{tr("sim.recorded.no-results")};
  std::vector<RecordedVisit> all;
  for (const Bettor& bettor : bettors_) {
    all.push_back({bettor.net(), bettor.staked().player + bettor.staked().banker, rounds_played_[all.size()],
                   bettor.ending()});
  }
  return all;
}

Plan to_compare_with(Plan plan, std::int64_t recorded_rounds, std::optional<std::int64_t> visits) {
  constexpr std::int64_t rounds_in_a_second = 50'000'000;
  constexpr std::int64_t fewest_for_percentiles = 200;
  plan.visit_rounds = recorded_rounds;
  plan.rounds = recorded_rounds * visits.value_or(std::clamp(rounds_in_a_second / recorded_rounds,
                                                             fewest_for_percentiles, usual_visits));
  return plan;
}

}  // namespace baccarat
