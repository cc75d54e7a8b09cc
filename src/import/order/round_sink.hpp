#pragma once

#include <cstdint>
#include <optional>

#include "import/cells/moment.hpp"
#include "import/logged_round.hpp"

namespace baccarat::history {

// What a file tells of a round's place among the others.
struct Clues {
  std::optional<std::uint64_t> shoe;    // its number, or a hash of its name
  std::optional<std::uint64_t> number;  // of the round, which may start again with each shoe
  std::optional<std::uint64_t> serial;  // an id, or the number of the row
  std::optional<Moment> time;
  std::uint32_t strand = 0;  // the column, from 1, where each column is a shoe
  bool shoe_is_numbered = false;
  bool serial_is_named = false;
  bool starts_shoe = false;   // its own row says so
  bool follows_mark = false;  // a mark between shoes stands before it in the file
  bool starts_batch = false;  // a run of results, or a list in JSON
};

class RoundSink {
public:
  virtual ~RoundSink() = default;
  // The round is the sink's to change.
  virtual void take(LoggedRound& round, Clues clues) = 0;
  virtual void finish() {}
  // Times are slow to read, and soon of no more use.
  virtual bool wants_times() const { return false; }
};

}  // namespace baccarat::history
