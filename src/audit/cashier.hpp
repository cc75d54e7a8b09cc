#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "import/logged_round.hpp"
#include "record/noted_payouts.hpp"

namespace baccarat::history {

// A stake of nothing is how many files write a round that was sat out.
inline bool is_placed(const LoggedBet& logged) {
  return logged.bet && (!logged.stake || *logged.stake > Money{});
}

// Settles the bets of a hand history, and holds what the file says that they paid against the rules.
class Cashier {
public:
  explicit Cashier(const Rules& rules) : rules_(rules), payouts_(rules) {}

  // What a round's bets were held to.
  struct Compared {
    bool amount = false;
    bool result = false;  // won, lost or pushed
    bool commission = false;
  };

  // One flaw for each bet that no round with these facts would have paid so.
  Compared check(const LoggedRound& round, std::vector<Flaw>& flaws);

  // As the file tells it, or else as the rules do. Nothing without a bet, a stake and a result.
  std::optional<Settlement> settlement(const LoggedBet& logged, const LoggedRound& round);

  // As the cards tell it, or else as the file does.
  std::optional<Verdict> verdict(const LoggedBet& logged, const LoggedRound& round);

  // How much more than the nearest right amount the file says was paid.
  Money overpaid(const LoggedBet& logged, const LoggedRound& round);

private:
  std::span<const Payout> possible(Bet bet, const LoggedRound& round);
  bool check_together(const LoggedRound& round, std::vector<Flaw>& flaws);
  bool check_commission(const LoggedRound& round, std::vector<Flaw>& flaws);
  std::string other_terms(const LoggedBet& logged, const LoggedRound& round);

  Rules rules_;
  NotedPayouts payouts_;
  std::vector<std::pair<Rules, NotedPayouts>> other_tables_;  // made for the first wrong payout
};

}  // namespace baccarat::history
