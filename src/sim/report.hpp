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

// With fewer visits or rounds than this, their scatter says too little for a confidence interval.
inline constexpr std::int64_t fewest_for_interval = 30;

struct LossPerUnit {
  double measured = 0;
  double margin = 0;  // half the width of the 95% confidence interval, or 0 where there is none
  double exact = 0;   // the house edge of a full shoe, weighted by the stakes

  bool operator==(const LossPerUnit&) const = default;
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
  System system = System::flat;
  Money staked;  // over all visits
  Money net;
  Money worst;  // of one visit
  Money best;
  std::int64_t ahead = 0;  // visits that ended so
  std::int64_t broke = 0;
  std::int64_t stop_wins = 0;
  std::int64_t stop_losses = 0;
  LossPerUnit loss;
  std::vector<Band> bands;
  std::vector<std::int64_t> spread;  // visits by final result, in the report's bins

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

// For the trip from the worker to the screen. Both ends are one build, so it has no version.
std::string packed(Report report);
std::optional<Report> unpacked(std::string_view text);

}  // namespace baccarat
