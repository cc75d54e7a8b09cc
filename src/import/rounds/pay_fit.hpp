#pragma once

#include <optional>

#include "import/logged_round.hpp"

namespace baccarat::history {

// How far some amounts are what their bets paid. It is loose enough for any table's pays, and for a short
// payment.
struct PayFit {
  int bets = 0;
  int plausible = 0;
  int wins = 0;
  int losses = 0;
  int plausible_wins = 0;
  int unlike_stake = 0;

  void add(const LoggedBet& bet, std::optional<Money> net, std::optional<Winner> winner) {
    if (!winner || !bet.bet || is_side_bet(*bet.bet) || !bet.stake || !net) return;
    const bool won = bet.bet == bet_on(*winner);
    const bool pushed = !won && winner == Winner::tie;
    const Money evens = bet.bet == Bet::tie ? *bet.stake * 9 : *bet.stake;
    const bool is_plausible =
        won ? *net * 2 >= evens && net <= evens : net == (pushed ? Money{} : -*bet.stake);
    ++bets;
    plausible += is_plausible ? 1 : 0;
    wins += won ? 1 : 0;
    losses += won || pushed ? 0 : 1;
    plausible_wins += won && is_plausible ? 1 : 0;
    unlike_stake += is_plausible && net != bet.stake && net != -*bet.stake ? 1 : 0;
  }
  void add(const LoggedRound& round) {
    for (const LoggedBet& bet : round.bets) add(bet, bet.stated_net(), round.noted.winner());
  }
  bool fits_losses() const { return (plausible - plausible_wins) * 2 > losses; }
  bool pays_most_wins() const { return (wins - plausible_wins) * 8 <= wins + 4; }
  bool is_close() const { return plausible > 2 && plausible * 4 >= bets * 3; }
};

}  // namespace baccarat::history
