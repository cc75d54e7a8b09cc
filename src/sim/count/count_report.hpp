#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/count/count_plan.hpp"
#include "sim/report.hpp"

// What a count found, and its public JSON. An edge here is the bettor's gain per unit.
namespace baccarat {

struct CountBin {
  int from = 0;  // a true count, or cards seen; the first bin of true counts holds all below it too
  std::int64_t rounds = 0;
  std::int64_t bets = 0;
  double edge = 0;    // by true count, of all its rounds; by depth, of those bet
  double margin = 0;  // half the 95% interval, or 0

  bool operator==(const CountBin&) const = default;
};

struct CountReport {
  double house_edge = 0;
  Effects effects{};
  Tags tags{};
  double correlation = 0;
  bool perfect = false;
  std::optional<Trigger> trigger;  // none in perfect play, or where no true count gains
  std::int64_t shoes = 0;
  std::int64_t rounds = 0;
  std::int64_t bets = 0;
  double edge = 0;
  double per_shoe = 0;
  double margin = 0;  // of that
  std::optional<NoInterval> no_interval;
  double swing = 0;  // the standard deviation of what a shoe paid
  std::vector<CountBin> by_count;
  std::vector<CountBin> by_depth;

  bool operator==(const CountReport&) const = default;
  double bet_share() const { return static_cast<double>(bets) / static_cast<double>(rounds); }
};

// A bin with no interval, or a very wide one, would show only luck.
inline bool is_charted(const CountReport& report, const CountBin& bin) {
  constexpr double widest_margin = 0.1;
  return report.perfect ? bin.edge != 0 : bin.margin > 0 && bin.margin < widest_margin;
}

std::string to_json(const CountPlan& plan, const CountReport& report);
std::optional<CountReport> read_count_report(std::string_view text);

}  // namespace baccarat
