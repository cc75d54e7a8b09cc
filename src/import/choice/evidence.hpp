#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "import/rounds/findings.hpp"
#include "import/rows/first_rows.hpp"

namespace baccarat::history {

using OpenReader = std::function<std::unique_ptr<RoundReader>(Findings&)>;

// What a reader makes of the sample.
struct Evidence {
  struct Trace {
    std::int64_t line = 0;
    NotedRound noted;
  };
  std::vector<Trace> rounds;  // all of them, in the file's order

  std::int64_t with_result = 0;
  std::int64_t with_hands = 0;  // the cards or the totals of both
  std::int64_t with_cards = 0;
  std::int64_t facts = 0;       // each card, each pair of totals and each winner
  std::int64_t rows_read = 0;   // that gave a round with a result
  std::int64_t faults = 0;      // against the rules, or in the cells of a round with a result
  bool marks_shoes = false;     // or tables
  bool tells_order = false;     // by numbers or times
  bool states_results = false;  // a winner or totals, which would give a wrong reading of the cards away

  // What it leaves unexplained.
  std::int64_t unreadable = 0;
  std::int64_t passed_over = 0;
  std::optional<std::string> first_flaw;  // with its line

  bool fits_the_rules() const;
};

Evidence try_reader(const OpenReader& open, const FirstRows& sample);

// Whether two readings of the same lines tell of different play.
bool contradict(const Evidence& one, const Evidence& another);
// Whether two parts of a file have the same winners, as far as both go.
bool tell_the_same(const Evidence& one, const Evidence& another);

}  // namespace baccarat::history
