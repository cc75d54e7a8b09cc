#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "import/ledger.hpp"
#include "import/order/arrange.hpp"
#include "import/order/sorting.hpp"

namespace baccarat::history {

// Passes each round on once, table by table, oldest first. Most files are so already, and stream once their
// first rounds have shown it. Any other is held to its end.
class PlayingOrder final : public RoundSink {
public:
  PlayingOrder(RoundSink& next, Ledger& ledger) : next_(next), ledger_(ledger) {}

  void take(LoggedRound& round, const Clues& clues) override;
  void finish() override;

  // What was changed, for the user to see.
  const std::vector<std::string>& notes() const { return notes_; }
  const std::optional<std::string>& failure() const { return failure_; }

private:
  bool mixes_tables() const;
  void pass_on(bool is_end);
  void remember(const LoggedRound& round, const Clues& clues);
  bool is_repeat(const LoggedRound& round, const Clues& clues);

  RoundSink& next_;
  Ledger& ledger_;
  bool is_streaming_ = false;
  std::deque<HeldRound> held_;
  std::map<std::string, std::uint32_t> tables_;
  std::uint32_t section_ = 1;
  std::size_t bytes_ = 0;
  Sorting sorting_;
  std::deque<std::pair<double, std::uint64_t>>
      recent_;  // the time or id, and the play, of rounds that streamed
  bool is_repeating_ = false;
  std::vector<std::string> notes_;
  std::optional<std::string> failure_;
};

}  // namespace baccarat::history
