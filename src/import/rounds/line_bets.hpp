#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "import/cells/line_words.hpp"
#include "import/layout/roles.hpp"
#include "import/order/round_sink.hpp"

namespace baccarat::history {

// How the lines of a block tell of their bets. No words settle this, so the winners must bear it out.
struct BetStyle {
  Field paid = Field::net;       // or returned, or balance
  bool all_comes_first = false;  // what a round paid stands above its result, as its bets may anyway
};

// Gives each round the bets that the lines round it tell of. A round waits here until the next shows where
// its lines end.
class LineBets final : public RoundSink {
public:
  explicit LineBets(RoundSink& next) : next_(next) {}

  // With no style, rounds pass straight through.
  void begin(std::optional<BetStyle> style);
  void take_line(std::int64_t line, std::span<const MoneyWord> parts);
  void take(LoggedRound& round, const Clues& clues) override;
  void finish() override;

private:
  struct Part : MoneyWord {
    std::int64_t line = 0;
  };
  void pass_on(std::size_t count);
  void pay(LoggedBet& bet, const MoneyWord& part, const NotedRound& noted) const;

  RoundSink& next_;
  std::optional<BetStyle> style_;
  std::vector<Part> parts_;
  std::optional<LoggedRound> waiting_;
  Clues clues_;
  std::optional<Money> balance_;
  std::int64_t longest_reach_ = 0;  // in lines, from a round to the last of its amounts
};

}  // namespace baccarat::history
