#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "import/census/census.hpp"
#include "import/census/tally.hpp"
#include "import/logged_round.hpp"

namespace baccarat::history {

// The books of a reading. Whatever a reader does not make into a round comes here, and must hold no result
// and no hand, or else be a tally of the rounds that were read.
class Balance {
public:
  explicit Balance(Census& census) : census_(census) {}

  // The first of these cells that is owed a round.
  std::optional<std::string_view> owed_in(Words unused, std::int64_t line);

  void add(const NotedRound& noted) { wins_.add(noted); }
  // A shoe or a block ends here, so a tally may count up to this place or from it.
  void draw_line();

  // Whether it counts the rounds above it, with each side that has won.
  bool is_counted_by(const Tally& tally) const;
  void enter(const Tally& tally);
  // Once the file has ended: a problem for each tally that counts nothing. `kept` leaves out any repeats.
  std::vector<Problem> wrong_tallies(const WinnerCounts& kept);

private:
  struct OpenTally {
    Tally tally;
    std::vector<WinnerCounts> starts;
  };
  bool agrees(const Tally& tally, const std::vector<WinnerCounts>& starts, bool names_all = false) const;

  Census& census_;
  WinnerCounts wins_;
  std::vector<WinnerCounts> starts_{1};  // the top of the file, and the latest lines drawn
  std::vector<OpenTally> open_;
};

}  // namespace baccarat::history
