#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/odds/job_watch.hpp"
#include "app/odds/pick_builder.hpp"
#include "app/odds/system_choice.hpp"
#include "messages/message.hpp"
#include "sim/simulation_job_json.hpp"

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

// The Simulator screen without the screen. The work itself is a job, which the platform runs elsewhere.
class Simulator {
public:
  using Run = SimulationAnswer;

  // Adds a file of rounds to the job's input, and closes it.
  using AddFile = std::function<std::string(JsonWriter&)>;

  explicit Simulator(Outbox& outbox, AddFile add_file = {})
      : job(outbox, add_file ? JobKind::trial : JobKind::simulation),
        outbox_(outbox),
        add_file_(std::move(add_file)) {}

  // Then each system plays the file as one visit, beside shuffled visits of its length.
  bool plays_file() const { return add_file_ != nullptr; }

  // Back to the usual plan, with no results.
  void reset(std::uint64_t seed);

  // Keeps the plan, but for its seed and any rules of its own.
  void drop_results(std::uint64_t seed);

  // The next run's. It is always one that can be run.
  Plan plan() const;
  void set_bet(Bet bet) { bet_ = bet; }

  // The table's or the file's, until they are changed here.
  Rules rules() const { return own_rules_.value_or(usual_rules_); }
  void set_usual_rules(const Rules& rules) { usual_rules_ = rules; }
  void set_rules(const Rules& rules) { own_rules_ = rules; }

  bool has_dial(Dial dial) const {
    return !plays_file() || (dial != Dial::visit_rounds && dial != Dial::visits);
  }

  // `direction` is 1 or -1. Other dials move along where they must, so that the stake suits the table.
  bool can_turn(Dial dial, int direction) const;
  void turn(Dial dial, int direction);
  std::string value_text(Dial dial) const;

  // A tenth of a percent at a time.
  bool can_turn_rebate(int direction) const;
  void turn_rebate(int direction);

  // A plan that has its results already is run on other shoes, from `fresh_seed`.
  void run(std::uint64_t fresh_seed = 0);
  bool has_current_results() const { return latest_ && answered_ == plan(); }
  void take_report(const Incoming& message);
  const std::optional<Run>& latest() const { return latest_; }
  void save(std::size_t export_index);

  SystemChoice systems;
  PickBuilder picks;
  JobWatch job;

private:
  std::int64_t value(Dial dial) const;
  int& rung(Dial dial) { return rungs_[static_cast<std::size_t>(dial)]; }

  Outbox& outbox_;
  AddFile add_file_;
  Rules usual_rules_;
  std::optional<Rules> own_rules_;
  Bet bet_ = Bet::banker;
  int rebate_basis_points_ = 0;
  std::uint64_t seed_ = 0;
  std::array<int, dial_names.size()> rungs_{};
  Plan running_;
  Plan answered_;
  std::optional<Run> latest_;
};

// One system's results in a sentence.
std::string summary_text(const Simulator::Run& run, const SystemReport& system);

// Short enough to type into `baccarat simulate --seed`.
constexpr std::uint64_t short_seed(std::uint64_t seed) { return seed % 1'000'000'000; }

// A band's five percentiles in a sentence.
std::string band_text(const Plan& plan, const Band& band);

}  // namespace baccarat
