#pragma once

#include <optional>
#include <string_view>

#include "json/json_value.hpp"
#include "json/json_writer.hpp"
#include "sim/count/tags.hpp"
#include "sim/plan.hpp"

// What to count, and how the screen tells the job.
namespace baccarat {

// A true count, in hundredths.
struct Trigger {
  int hundredths = 0;

  bool operator==(const Trigger&) const = default;
};

inline constexpr int largest_trigger = 100'000;

struct CountPlan {
  Plan deal;                       // its table, seed, rounds and bet
  std::optional<Tags> tags;        // derived, if there are none
  std::optional<Trigger> trigger;  // likewise
  bool perfect = false;            // then it has neither

  bool operator==(const CountPlan&) const = default;
};

// True if asked for, and for a bet that tags cannot follow unless some are given.
bool plays_perfectly(const CountPlan& plan, const Effects& effects);

// Enough for a useful interval in a few seconds.
std::int64_t usual_count_rounds(Bet bet, bool perfect);

// "4", "-1.5" or "+2", up to `most` either way.
std::optional<int> parse_hundredths(std::string_view text, int most);
Parsed<Trigger> parse_trigger(std::string_view text);

void write_count_plan(JsonWriter& json, const CountPlan& plan);
Parsed<CountPlan> read_count_plan(const JsonValue& json);

}  // namespace baccarat
