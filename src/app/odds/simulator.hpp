#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "messages/message.hpp"
#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat {

// The numbers of a plan that move along a ladder of round values.
enum class Dial : std::uint8_t {
  bankroll,
  unit,
  minimum,
  maximum,
  stop_win,
  stop_loss,
  visit_rounds,
  visits
};

inline constexpr auto dial_names = std::to_array<std::string_view>(
    {"bankroll", "unit", "minimum", "maximum", "stop-win", "stop-loss", "visit-rounds", "visits"});

// In the order of the job's output, after the report.
inline constexpr auto export_names =
    std::to_array<std::string_view>({"results.json", "summary.csv", "bands.csv", "spread.csv"});

// The Simulator screen without the screen. The work itself is a job, which the platform runs elsewhere.
class Simulator {
public:
  struct Run {
    Plan plan;
    Report report;
    std::array<std::string, export_names.size()> exports;
  };

  explicit Simulator(Outbox& outbox) : outbox_(outbox) {}

  // Back to the usual plan, with no results.
  void reset(std::uint64_t seed);

  // The next run's. It is always one that can be run.
  Plan plan() const;
  void set_rules(const Rules& rules) { rules_ = rules; }
  void set_bet(Bet bet) { bet_ = bet; }
  void set_seed(std::uint64_t seed) { seed_ = seed; }
  bool compares(System system) const { return compared_[static_cast<std::size_t>(system)]; }
  void toggle(System system);  // the last one stays

  // `direction` is 1 or -1. Other dials move along where they must, so that the stake suits the table.
  bool can_turn(Dial dial, int direction) const;
  void turn(Dial dial, int direction);
  std::string value_text(Dial dial) const;

  void run();
  void cancel();

  void take_report(const Incoming& message);

  // In percent, while it runs.
  std::optional<int> progress() const { return progress_; }
  const std::optional<Run>& latest() const { return latest_; }

  // Why the last run gave nothing.
  const std::string& trouble() const { return trouble_; }
  void save(std::size_t export_index);

private:
  std::int64_t value(Dial dial) const;
  int& rung(Dial dial) { return rungs_[static_cast<std::size_t>(dial)]; }
  void finish(std::string_view output);
  void give_up(std::string cause);

  Outbox& outbox_;
  Rules rules_;
  Bet bet_ = Bet::banker;
  std::uint64_t seed_ = 0;
  std::array<bool, system_names.size()> compared_{};
  std::array<int, dial_names.size()> rungs_{};
  Plan running_;
  std::optional<int> progress_;
  std::optional<Run> latest_;
  std::string trouble_;
};

// "Martingale: double after a loss…"
std::string rule_text(System system);

// One system's results in a sentence.
std::string summary_text(const Report& report, const SystemReport& system);

// A band's five percentiles in a sentence.
std::string band_text(const Plan& plan, const Band& band);

}  // namespace baccarat
