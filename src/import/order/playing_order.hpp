#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "import/order/round_sink.hpp"

namespace baccarat::history {

// Passes rounds on table by table, oldest first. Most files are so already, and stream once their first
// rounds have shown it. Any other is held to its end, and its order is settled by all of its rounds.
class PlayingOrder final : public RoundSink {
public:
  explicit PlayingOrder(RoundSink& next) : next_(next) {}

  void take(LoggedRound& round, Clues clues) override;
  void finish() override;
  bool wants_times() const override { return !is_streaming_; }

  // What was changed, for the user to see.
  const std::vector<std::string>& notes() const { return notes_; }
  const std::optional<std::string>& failure() const { return failure_; }

  struct Held {
    std::string round;  // packed
    Clues clues;
  };
  using Strand = std::vector<const Held*>;

private:
  bool mixes_tables() const;
  std::vector<Strand> strands() const;
  void pass_on();

  RoundSink& next_;
  bool is_streaming_ = false;
  std::deque<Held> held_;
  std::vector<std::uint32_t> table_of_;  // of each held round, in the order that the tables first show
  std::map<std::string, std::uint32_t> tables_;
  std::size_t bytes_ = 0;
  std::vector<std::string> notes_;
  std::optional<std::string> failure_;
};

}  // namespace baccarat::history
