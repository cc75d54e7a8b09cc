#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "record/noted_payouts.hpp"
#include "sim/bettor.hpp"

namespace baccarat {

// Plays a plan's systems on rounds that someone recorded, as one visit. The plan must outlive it.
class RecordedPlay {
public:
  explicit RecordedPlay(const Plan& plan);

  // A round with no result is left out. After a round that does not settle the bet, all are.
  void add(const NotedRound& noted, BySide<bool> denies_pair = {});

  std::int64_t rounds() const { return rounds_; }
  std::int64_t rounds_left_out() const { return left_out_; }

  // One for each system, or why these rounds cannot be played.
  Parsed<std::vector<RecordedVisit>> visits() const;

private:
  const Plan& plan_;
  NotedPayouts payouts_;
  std::vector<Bettor> bettors_;
  std::vector<std::int64_t> rounds_played_;
  std::int64_t rounds_ = 0;
  std::int64_t left_out_ = 0;
  std::optional<Error> error_;
};

// The plan with shuffled visits as long as a recorded one. Unless told, there are fewer of long ones.
Plan to_compare_with(Plan plan, std::int64_t recorded_rounds, std::optional<std::int64_t> visits = {});

}  // namespace baccarat
