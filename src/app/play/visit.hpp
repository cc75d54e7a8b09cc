#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/bet_tally.hpp"
#include "table/event.hpp"
#include "table/view.hpp"

namespace baccarat {

// The home seat's money from sitting down to leaving.
struct Visit {
  std::int64_t rounds = 0;  // with a bet
  Money bought;
  Money staked;
  Money net;
  Money expected;         // the sum of each stake times its house edge, as a gain
  Money commission_paid;  // already taken off `net`
  Money cashed_in;

  bool operator==(const Visit&) const = default;
};

// What one bet has come to, over any number of rounds.
struct BetAccount {
  std::int64_t count = 0;
  Money staked;
  Money won;
  Money lost;
  double expected_cents = 0;  // as a gain

  Money net() const { return won - lost; }
  Money expected() const;
  BetAccount& operator+=(const BetAccount& other);
};

using Accounts = BetTally<BetAccount>;

// One bet of the home seat's, once it is settled.
struct PastBet {
  Bet bet = Bet::player;
  Round cards;
  Money stake;
  Money net;
  double expected_cents = 0;  // as a gain

  bool operator==(const PastBet&) const = default;
};

BetAccount account_of(const PastBet& past);

struct GameBets {
  std::string_view origin;        // the same for games that were once one
  std::span<const PastBet> bets;  // in the order played
};

// What two games of one origin have in common from their start was played once, so it counts once.
Accounts accounts_of(std::span<const GameBets> games);

class VisitLog {
public:
  void note(std::span<const Event> events, const View& view);

  // What the visit has won or lost so far.
  Money net() const { return visit_.net; }

  // The visit that has just ended, until it is dismissed or the game goes on.
  const std::optional<Visit>& ended() const { return ended_; }
  void dismiss() { ended_.reset(); }

  // Over all the visits of the game.
  const std::vector<PastBet>& bets() const { return bets_; }
  std::span<const PastBet> shoe_bets() const { return std::span(bets_).subspan(bets_before_shoe_); }

private:
  double edge_of(Bet bet, const Rules& rules);

  Visit visit_;
  std::optional<Visit> ended_;
  std::optional<Rules> priced_rules_;
  ByBet<double> edges_;
  double expected_cents_ = 0;
  std::vector<PastBet> bets_;
  std::size_t bets_before_shoe_ = 0;
};

}  // namespace baccarat
