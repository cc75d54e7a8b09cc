#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/odds/job_watch.hpp"
#include "sim/count/count_report.hpp"

namespace baccarat {

enum class CountWay : std::uint8_t { derived, own, perfect };
inline constexpr auto count_way_names = std::to_array<std::string_view>({"derived", "own", "perfect"});

// The Counting page without its screen.
class CardCounter {
public:
  struct Run {
    CountPlan plan;
    CountReport report;
    std::string json;
  };

  static constexpr int largest_own_tag = 20;
  static constexpr int largest_own_trigger = 99;

  explicit CardCounter(Outbox& outbox) : job(outbox, JobKind::count), outbox_(outbox) {}

  // Back to the usual plan, with no results.
  void reset(std::uint64_t seed);

  // The next run's.
  CountPlan plan() const;
  void set_bet(Bet bet);

  // The table's, until they are changed here. The own bets are always the table's.
  Rules rules() const;
  void set_usual_rules(const Rules& rules) { usual_rules_ = rules; }
  void set_rules(const Rules& rules) { choices_.rules = rules; }

  // One's own tags start as the bet's best, and one's own trigger as the last that was used.
  CountWay way() const { return choices_.way; }
  void set_way(CountWay way);
  void change_tag(int worth, int by);
  void toggle_best_trigger();
  void change_trigger(int by);

  // `direction` is 1 or -1, along a ladder of round values.
  bool can_move_cut(int direction) const;
  void move_cut(int direction);
  bool can_change_rounds(int direction) const;
  void change_rounds(int direction);

  // A plan that has its results already is run on other shoes, from `fresh_seed`.
  void run(std::uint64_t fresh_seed = 0);
  bool has_current_results() const { return latest_ && latest_->plan == plan(); }
  void take_report(const Incoming& message);
  const std::optional<Run>& latest() const { return latest_; }
  void save();

  JobWatch job;

private:
  struct Choices {
    std::uint64_t seed = 0;
    Bet bet = Bet::three_card_seven;
    bool has_effects = true;  // or else its best count is perfect play
    std::optional<Rules> rules;
    CountWay way = CountWay::derived;
    std::optional<Tags> tags;
    std::optional<Trigger> trigger;
    int cut = cards_behind_cut;
    int longer = 0;  // rungs above the usual rounds, which depend on how slow the work is
  };

  Bet bet() const;
  std::int64_t rounds() const;
  int cut_at(int direction) const;

  Outbox& outbox_;
  Rules usual_rules_;
  Choices choices_;
  CountPlan running_;
  std::optional<Run> latest_;
};

}  // namespace baccarat
