#include "sim/visit_tally.hpp"

#include <algorithm>

#include "odds/odds.hpp"
#include "sim/margin.hpp"

namespace baccarat {
namespace {

constexpr std::int64_t most_band_steps = 40;
constexpr std::int64_t most_spread_bins = 28;

double cents(Money amount) { return static_cast<double>(amount.cents); }

// The least of 1, 2, 5, 10, 20… that is at least this.
std::int64_t round_step(std::int64_t least) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

// The number of the bin that holds an amount, where bin 0 is just above nothing.
std::int64_t bin_of(Money amount, Money step) {
  return amount.cents > 0 ? (amount.cents - 1) / step.cents : amount.cents / step.cents - 1;
}

}  // namespace

std::vector<std::int64_t> checkpoints_of(const Plan& plan) {
  const std::int64_t length = plan.rounds_of_visit(0);
  const std::int64_t steps = std::min(length, most_band_steps);
  std::vector<std::int64_t> rounds;
  for (std::int64_t step = 0; step <= steps; ++step) rounds.push_back(length * step / steps);
  return rounds;
}

void Scatter::add_visit(const Bettor& bettor) {
  const Money net = bettor.net();
  const double staked = cents(bettor.staked().player + bettor.staked().banker);
  merge({cents(net) * cents(net), cents(net) * staked, staked * staked, bettor.squared_stakes()});
}

void Scatter::merge(const Scatter& other) {
  net_net += other.net_net;
  net_staked += other.net_staked;
  staked_staked += other.staked_staked;
  squared_stakes += other.squared_stakes;
}

void VisitTally::add_visit(const Bettor& bettor) {
  const Money net = bettor.net();
  for (const Side side : both_sides) staked_[side] += bettor.staked()[side];
  net_ += net;
  rebate_ += bettor.rebate();
  worst_ = std::min(worst_, net);
  best_ = std::max(best_, net);
  ahead_ += net > Money{} ? 1 : 0;
  ++by_ending_[static_cast<std::size_t>(bettor.ending())];
  results_.add(net);
  if (!recorded_) return;
  recorded_->better += net > recorded_->net ? 1 : 0;
  recorded_->worse += net < recorded_->net ? 1 : 0;
}

void VisitTally::merge(const VisitTally& other) {
  for (const Side side : both_sides) staked_[side] += other.staked_[side];
  net_ += other.net_;
  rebate_ += other.rebate_;
  worst_ = std::min(worst_, other.worst_);
  best_ = std::max(best_, other.best_);
  ahead_ += other.ahead_;
  for (std::size_t i = 0; i < by_ending_.size(); ++i) by_ending_[i] += other.by_ending_[i];
  for (std::size_t i = 0; i < on_the_way_.size(); ++i) on_the_way_[i].merge(other.on_the_way_[i]);
  results_.merge(other.results_);
  if (!recorded_ || !other.recorded_) return;
  recorded_->better += other.recorded_->better;
  recorded_->worse += other.recorded_->worse;
}

// A ratio of two sums over independent visits. Its error comes from how far each visit's result is from what
// that ratio makes of its stakes.
LossPerUnit VisitTally::loss_per_unit(const Plan& plan, const System& system, const Scatter& scatter) const {
  const ByBet<double> edges = house_edges(plan.table.rules);
  const double staked = cents(staked_.player + staked_.banker);
  if (staked == 0) return {0, 0, edges[plan.bet] - plan.rebate(), NoInterval::too_few};
  LossPerUnit loss{cents(-net_) / staked};
  for (const Side side : both_sides)
    loss.exact += cents(staked_[side]) / staked * edges[versions_of(plan.bet)[side]];
  loss.exact -= plan.rebate();
  const double ratio = loss.measured;
  add_margin(loss, plan,
             {.samples = plan.visits(),
              .squared_residuals =
                  scatter.net_net + 2 * ratio * scatter.net_staked + ratio * ratio * scatter.staked_staked,
              .staked = staked,
              .squared_stakes = scatter.squared_stakes,
              .largest_stake = cents(largest_stake(plan, system))});
  return loss;
}

SystemReport VisitTally::report(const Plan& plan, const System& system, const Scatter& scatter) const {
  const auto ended = [this](Ending ending) { return by_ending_[static_cast<std::size_t>(ending)]; };
  SystemReport report{.system = system,
                      .staked = staked_.player + staked_.banker,
                      .net = net_,
                      .rebate = rebate_,
                      .worst = worst_,
                      .best = best_,
                      .ahead = ahead_,
                      .broke = ended(Ending::broke),
                      .stop_wins = ended(Ending::stop_win),
                      .stop_losses = ended(Ending::stop_loss),
                      .loss = loss_per_unit(plan, system, scatter),
                      .recorded = recorded_};
  for (const std::int64_t round : checkpoints_of(plan)) {
    const bool last = report.bands.size() + 1 == on_the_way_.size();
    const auto nets = (last ? results_ : on_the_way_[report.bands.size()]).bins();
    Distribution::Bin all;
    for (const auto& bin : nets) all = {all.count + bin.count, all.sum + bin.sum};
    Band& band = report.bands.emplace_back(Band{.round = round, .mean = plan.bankroll + all.mean()});
    for (std::size_t i = 0; i < band_percentiles.size(); ++i) {
      band.bankroll[i] = plan.bankroll + quantile(nets, 10 * band_percentiles[i]);
    }
  }
  return report;
}

void add_spreads(Report& report, std::span<const VisitTally> tallies) {
  // A few freak visits would squeeze all the others into one bin.
  Money low;
  Money high;
  for (const VisitTally& tally : tallies) {
    const auto nets = tally.results().bins();
    low = std::min(low, quantile(nets, 2));
    high = std::max(high, quantile(nets, 995));
  }
  const Money step{round_step((high - low).cents / (most_spread_bins - 2) + 1)};
  const std::int64_t first = bin_of(low, step);
  const std::int64_t last = std::max<std::int64_t>(bin_of(high, step), 0);
  report.spread_start = step * first;
  report.spread_step = step;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    std::vector<std::int64_t>& spread = report.systems[i].spread;
    spread.resize(static_cast<std::size_t>(last - first + 1));
    for (const Distribution::Bin& bin : tallies[i].results().bins()) {
      spread[static_cast<std::size_t>(std::clamp(bin_of(bin.mean(), step), first, last) - first)] +=
          bin.count;
    }
  }
}

}  // namespace baccarat
