#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/money.hpp"
#include "rules/round.hpp"
#include "sim/system.hpp"

namespace baccarat {

// Why a measured loss has no confidence interval.
enum class NoInterval : std::uint8_t { too_few, rare_swings, cannot_win };
inline constexpr std::array<std::string_view, 3> no_interval_names{"too-few", "rare-swings", "cannot-win"};

struct LossPerUnit {
  double measured = 0;
  double margin = 0;  // half the width of the 95% confidence interval, or 0 where there is none
  double exact = 0;   // the house edge of a full shoe, weighted by the stakes, less any rebate
  std::optional<NoInterval> no_interval;

  bool operator==(const LossPerUnit&) const = default;
};

enum class Ending : std::uint8_t { played_on, broke, stop_win, stop_loss };
inline constexpr std::array<std::string_view, 4> ending_names{"played-on", "broke", "stop-win", "stop-loss"};

// What a system did on rounds that someone recorded.
struct RecordedVisit {
  Money net;
  Money staked;
  std::int64_t rounds = 0;  // until it left
  Ending ending = Ending::played_on;
  std::int64_t better = 0;  // the visits on shuffled shoes that ended above it
  std::int64_t worse = 0;

  bool operator==(const RecordedVisit&) const = default;
};

inline constexpr std::array band_percentiles{5, 25, 50, 75, 95};

// The bankrolls of all visits after some rounds. One who has left keeps what they left with.
struct Band {
  std::int64_t round = 0;
  std::array<Money, band_percentiles.size()> bankroll{};
  Money mean;

  bool operator==(const Band&) const = default;
  Money median() const { return bankroll[band_percentiles.size() / 2]; }
};

struct SystemReport {
  System system;
  Money staked;  // over all visits
  Money net;     // with the rebate
  Money rebate;
  Money worst;  // of one visit
  Money best;
  std::int64_t ahead = 0;  // visits that ended so
  std::int64_t broke = 0;
  std::int64_t stop_wins = 0;
  std::int64_t stop_losses = 0;
  LossPerUnit loss;
  std::vector<Band> bands;
  std::vector<std::int64_t> spread;  // visits by final result, in the report's bins
  std::optional<RecordedVisit> recorded;

  bool operator==(const SystemReport&) const = default;
};

using Wins = std::array<std::int64_t, winner_names.size()>;

struct Report {
  Wins wins{};
  LossPerUnit flat_loss;  // of a plan with no system
  std::int64_t visits = 0;

  // Bin i holds results above bin_edge(i), up to and including the next edge, so breaking even is not a gain.
  // The first and the last also hold all beyond them.
  Money spread_start;
  Money spread_step;
  std::vector<SystemReport> systems;

  bool operator==(const Report&) const = default;
  Money bin_edge(std::size_t bin) const {
    return spread_start + spread_step * static_cast<std::int64_t>(bin);
  }
  double share_of(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(visits);
  }

  // To the nearest cent.
  Money per_visit(Money sum) const { return {(sum.cents + (sum.cents < 0 ? -visits : visits) / 2) / visits}; }
};

}  // namespace baccarat
