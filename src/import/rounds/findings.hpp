#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "import/logged_round.hpp"

namespace baccarat::history {

// Where a reader of any layout reports. Every line that is not empty ends up in one of these.
class Findings {
public:
  virtual ~Findings() = default;
  virtual void round(LoggedRound round, std::int64_t line) = 0;
  virtual void shoe_mark() = 0;
  virtual void unreadable(std::string message, std::int64_t line) = 0;

  // A title, a comment, a row of sums: plainly no round.
  virtual void passed_over(std::int64_t line) = 0;

  void run(std::span<const Result> results, std::int64_t line) {
    for (const Result& result : results) {
      LoggedRound logged;
      logged.set_result(result);
      round(logged, line);
    }
  }
};

}  // namespace baccarat::history
