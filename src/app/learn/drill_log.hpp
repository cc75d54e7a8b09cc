#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/steps/moves.hpp"

namespace baccarat {

// How a drill began and each move since. The same moves lead to the same question, so this is all that a
// reload needs.
struct DrillLog {
  struct Entry {
    Move move;
    std::int64_t milliseconds = 0;  // that an answer took
  };

  DrillKind kind = DrillKind::total;
  Settings table;
  std::uint64_t seed = 0;
  std::vector<Tally> known;  // none where everyone with the seed gets the same sets
  std::vector<Entry> entries;

  // The answers are in the learner's progress already, and are not counted again.
  Activity replay() const;
};

std::string to_text(const DrillLog& log);
std::optional<DrillLog> read_drill_log(std::string_view text);

}  // namespace baccarat
