#pragma once

#include <array>
#include <optional>
#include <vector>

#include "import/ledger.hpp"

namespace baccarat::history {

// What the rules have against a round: its draws, each total, and the winner.
void check_round(const NotedRound& noted, std::vector<Flaw>& flaws, Checked& checked);

// Each mark that there was a pair, or that there was none, against the hand's first two cards. True if any
// could be compared.
bool check_pair_marks(const LoggedRound& round, std::vector<Flaw>& flaws);

// Counts the cards of one shoe as finely as they are known: by suit, by rank, or by worth.
class CopyCounter {
public:
  explicit CopyCounter(int decks) : decks_(decks) {}
  void count(const Round& round, std::vector<Flaw>& flaws);

private:
  std::optional<Flaw> count(Card card);

  int decks_;
  std::array<std::array<std::int64_t, 4>, ranks_per_suit + 1> cards_{};
  std::array<std::int64_t, ranks_per_suit + 1> ranks_{};
  std::int64_t worth_nothing_ = 0;
};

}  // namespace baccarat::history
