#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "import/order/round_sink.hpp"

// Playing order, from the times and numbers of rounds that are all at hand.
namespace baccarat::history {

// Numbers up to this may start again with each shoe or sitting. Larger ones are ids.
inline constexpr std::uint64_t most_rounds_in_shoe = 200;

// Anything less is a time of day, though it may have run on for days.
inline constexpr double earliest_date = 100.0 * seconds_in_day;

struct HeldRound {
  std::string packed;
  Clues clues;
  std::int64_t line = 0;
  std::uint64_t play = 0;     // a hash of its cards, totals and winner
  std::uint32_t table = 0;    // in the order that the tables first show
  std::uint32_t section = 0;  // between two marks of a new shoe
  bool has_cards = false;
  bool has_totals = false;
  bool has_bets = false;
};

inline std::optional<double> time_of(const HeldRound* round) {
  return round->clues.time ? std::optional(round->clues.time->day_first) : std::nullopt;
}

// What arrange() did, added up over its calls.
struct Arranging {
  bool is_sorted_by_play = false;       // given: the file is sorted by its winners, say
  bool is_called_newest_first = false;  // given too
  enum class Turned : std::uint8_t { no, by_times, by_numbers, as_called };
  Turned turned = Turned::no;
  std::int64_t moved = 0;  // places where a sort put a later row first
  bool found_order = false;
  std::vector<std::int64_t> repeats;  // the lines that were dropped
};

void arrange(std::vector<HeldRound*>& rounds, Arranging& arranging);

}  // namespace baccarat::history
