#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "import/logged_round.hpp"
#include "timeline/file_report.hpp"

namespace baccarat::history {

// Charts a record's chips, or else the net result of a history's bets, or else Banker's lead in wins.
class ChartBuilder {
public:
  // A history's bets must have their nets.
  void add(const LoggedRound& round);
  void mark_problem(int round);
  Chart chart() const;

private:
  // After each round.
  std::deque<std::int64_t> money_;
  std::deque<std::int32_t> lead_;

  std::vector<int> problem_rounds_;  // from 1, in order
  bool has_chips_ = false;
  bool has_nets_ = false;
};

}  // namespace baccarat::history
