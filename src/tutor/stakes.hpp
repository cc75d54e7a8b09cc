#pragma once

#include <cstdint>
#include <optional>

#include "rules/bets.hpp"
#include "table/shuffle.hpp"

// How much is bet in a drill's questions. All of it is in whole chips.
namespace baccarat {

struct StakeRange {
  int lowest = 0;
  int highest = 0;

  bool operator==(const StakeRange&) const = default;
};

// Stakes are the multiples of a step, unless it is one of these.
inline constexpr int round_stakes = 0;        // as people bet: the larger, the rounder
inline constexpr int stakes_of_no_step = -1;  // as a paper that names no step has always had them

// A drill's own range.
enum class StakeSize : std::uint8_t { small, middling, large };

bool has_multiple(StakeRange range, int step);

Money random_stake(Bet bet, StakeSize size, std::optional<StakeRange> range, int step, Random& random);

}  // namespace baccarat
