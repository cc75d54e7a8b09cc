#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "import/ledger.hpp"
#include "import/order/round_sink.hpp"

namespace baccarat::history {

// Makes one round of neighbouring rows that share its id or its cards, or that only add a bet to it.
class JoinedRows final : public RoundSink {
public:
  // Before the rounds are in order a mistyped number may look like a repeat, so only rows with bets join.
  enum class Order : std::uint8_t { as_in_file, as_played };
  JoinedRows(RoundSink& next, Ledger& ledger, Order order) : next_(next), ledger_(ledger), order_(order) {}

  void take(LoggedRound& round, const Clues& clues) override;
  void finish() override;

private:
  bool continues(const LoggedRound& row, const Clues& clues) const;
  void join(LoggedRound& row);
  void pass_on();

  RoundSink& next_;
  Ledger& ledger_;
  Order order_;
  bool is_open_ = false;
  LoggedRound open_;
  Clues clues_;
  std::vector<std::uint64_t> rows_;  // the hash of each that is in it
};

}  // namespace baccarat::history
