#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "import/order/round_sink.hpp"

namespace baccarat::history {

// Notices rows that were sorted by their winners, totals or gains: all of them, or those of each shoe, day,
// dealer, bet or stake.
class Sorting {
public:
  void watch(const LoggedRound& round, const Clues& clues);
  bool is_by_play() const;

private:
  struct Steps {
    int all = 0;
    int rises = 0;
    int falls = 0;
  };
  using Value = std::optional<std::int64_t>;
  static constexpr std::size_t groupings = 6;
  static constexpr std::size_t keys = 6;

  std::array<Value, groupings> last_groups_;
  std::array<int, groupings> changes_{};
  std::array<Value, keys> last_keys_;
  std::array<std::array<Steps, keys>, groupings> steps_;
};

}  // namespace baccarat::history
