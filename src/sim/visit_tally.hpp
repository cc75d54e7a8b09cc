#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/bettor.hpp"
#include "sim/distribution.hpp"
#include "sim/report.hpp"

namespace baccarat {

// The rounds of a visit after which bankrolls are noted, from 0 to its last.
std::vector<std::int64_t> checkpoints_of(const Plan& plan);

// Sums over visits of their net results and stakes, multiplied in pairs. Unlike whole numbers, these depend
// on the order of adding.
struct Scatter {
  double net_net = 0;
  double net_staked = 0;
  double staked_staked = 0;
  double squared_stakes = 0;  // round by round

  void add_visit(const Bettor& bettor);
  void merge(const Scatter& other);
};

// What one system did over many visits.
class VisitTally {
public:
  VisitTally(std::size_t checkpoints, const std::optional<RecordedVisit>& recorded)
      : on_the_way_(checkpoints, Distribution(band_precision)), recorded_(recorded) {}

  void add_checkpoint(std::size_t index, Money net) { on_the_way_[index].add(net); }
  void add_visit(const Bettor& bettor);
  void merge(const VisitTally& other);

  // For a Packer or an Unpacker.
  void transfer(auto& bytes) {
    bytes(staked_, net_, rebate_, worst_, best_, ahead_, by_ending_, recorded_);
    for (Distribution& distribution : on_the_way_) distribution.transfer(bytes);
    results_.transfer(bytes);
  }

  const Distribution& results() const { return results_; }

  // All but the spread, whose bins the systems share.
  SystemReport report(const Plan& plan, const System& system, const Scatter& scatter) const;

private:
  static constexpr int band_precision = 8;
  static constexpr int result_precision = 12;

  LossPerUnit loss_per_unit(const Plan& plan, const System& system, const Scatter& scatter) const;

  BySide<Money> staked_;
  Money net_;
  Money rebate_;
  Money worst_{INT64_MAX};
  Money best_{INT64_MIN};
  std::int64_t ahead_ = 0;
  std::array<std::int64_t, 4> by_ending_{};
  std::vector<Distribution> on_the_way_;
  Distribution results_{result_precision};
  std::optional<RecordedVisit> recorded_;
};

// Chooses round bins that suit all the systems, and fills in each one's spread.
void add_spreads(Report& report, std::span<const VisitTally> tallies);

}  // namespace baccarat
