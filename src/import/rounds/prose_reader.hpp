#pragma once

#include <cstdint>
#include <string_view>

#include "import/rounds/findings.hpp"
#include "import/rounds/sentence.hpp"

namespace baccarat::history {

// Reads text in which each part says what it is, a round to a line or over several:
//   Player: 9H 2S 4D (5), Banker: 8C 7D 2H (7), Banker wins
// and runs of results, such as "Shoe 2: BPPBT".
class ProseReader {
public:
  // Where nearly every line is a round, `strict` makes a line that is none a problem.
  ProseReader(Findings& findings, bool strict) : findings_(findings), strict_(strict) {}

  void read(std::string_view line, std::int64_t number);
  void finish();

private:
  bool read_run_of(std::string_view text, std::int64_t number);
  void follow_shoe(std::string_view label);
  void merge(const Said& said, std::int64_t number);

  Findings& findings_;
  bool strict_;
  bool has_begun_ = false;
  Said open_;
  std::int64_t open_line_ = 0;  // 0 while no round is open
  std::string shoe_;
  std::string key_;
  bool is_card_by_card_ = false;
};

}  // namespace baccarat::history
