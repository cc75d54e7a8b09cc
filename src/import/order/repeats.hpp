#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "import/ledger.hpp"
#include "import/order/round_sink.hpp"

namespace baccarat::history {

// A feed may send the whole shoe so far with each new round. Where the first batches show that, this passes
// each round on only once.
class WithoutRepeats final : public RoundSink {
public:
  WithoutRepeats(RoundSink& next, Ledger& ledger) : next_(next), ledger_(ledger) {}

  void take(LoggedRound& round, const Clues& clues) override;
  void finish() override;

  bool found_repeats() const { return state_ == State::repeating; }

private:
  enum class State : std::uint8_t { looking, repeating, plain };
  struct Batch {
    std::vector<LoggedRound> rounds;
    std::vector<Clues> clues;
    std::vector<NotedRound> noted;
  };

  void settle();
  void pass_on();

  RoundSink& next_;
  Ledger& ledger_;
  State state_ = State::looking;
  std::vector<Batch> batches_;
  std::size_t held_ = 0;
  std::map<std::string, std::vector<NotedRound>> latest_;  // by table
};

}  // namespace baccarat::history
