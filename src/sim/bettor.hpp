#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/plan.hpp"
#include "sim/progression.hpp"
#include "sim/report.hpp"

namespace baccarat {

// Player's and Banker's versions of a bet. A bet that takes no side is both.
constexpr BySide<Bet> versions_of(Bet bet) {
  for (const BySide<Bet> bets : {BySide<Bet>{Bet::player, Bet::banker},
                                 {Bet::player_pair, Bet::banker_pair},
                                 {Bet::player_margin, Bet::banker_margin},
                                 {Bet::three_card_eight, Bet::three_card_seven}}) {
    if (bet == bets.player || bet == bets.banker) return bets;
  }
  return {bet, bet};
}

// One system's visit: what it stakes next, and when it leaves. The system must outlive it.
class Bettor {
public:
  Bettor(const Plan& plan, const System& system)
      : unit_(plan.unit),
        minimum_(plan.table.minimum),
        maximum_(plan.table.maximum),
        chips_(plan.bankroll),
        leaves_above_(plan.stop_win ? plan.bankroll + plan.stop_win : Money{INT64_MAX}),
        leaves_below_(plan.stop_loss ? plan.bankroll - plan.stop_loss : Money{-1}),
        side_(plan.bet == versions_of(plan.bet).player ? Side::player : Side::banker),
        takes_sides_(versions_of(plan.bet).player != versions_of(plan.bet).banker),
        watches_(system.method == Method::follow || system.method == Method::oppose),
        follows_(system.method == Method::follow),
        sits_out_(watches_),
        progression_(system, (maximum_.cents + unit_.cents - 1) / unit_.cents) {}

  Money chips() const { return chips_; }
  const BySide<Money>& staked() const { return staked_; }
  double squared_stakes() const { return squared_stakes_; }

  Ending ending() const {
    if (chips_ < minimum_) return Ending::broke;
    if (chips_ >= leaves_above_) return Ending::stop_win;
    return chips_ <= leaves_below_ ? Ending::stop_loss : Ending::played_on;
  }

  // Which of versions_of() the plan's bet is next, and how much: what the system asks for, as far as the
  // table's limit and the chips allow.
  Side side() const { return side_; }
  Money stake() const {
    const std::int64_t wanted = sits_out_ ? 0 : unit_.cents * progression_.units();
    return {std::min({wanted, maximum_.cents, chips_.cents})};
  }

  // `pays` is what that bet did, whether or not anything was staked on it.
  void settle(Payout pays, Winner winner) {
    const Money amount = stake();
    staked_[side_] += amount;
    squared_stakes_ += static_cast<double>(amount.cents * amount.cents);
    chips_ += net_of(amount, pays);
    if (watches_) {
      watch(pays.verdict, winner);
    } else if (pays.verdict != Verdict::push) {
      progression_.after(pays.verdict == Verdict::win);
    }
  }

private:
  void watch(Verdict verdict, Winner winner) {
    if (!takes_sides_) {
      sits_out_ = (verdict == Verdict::win) != follows_;
    } else if (winner != Winner::tie) {
      sits_out_ = false;
      side_ = (winner == Winner::banker) == follows_ ? Side::banker : Side::player;
    }
  }

  Money unit_;
  Money minimum_;
  Money maximum_;
  Money chips_;
  Money leaves_above_;
  Money leaves_below_;
  BySide<Money> staked_;
  double squared_stakes_ = 0;
  Side side_;
  bool takes_sides_;
  bool watches_;
  bool follows_;
  bool sits_out_;
  Progression progression_;
};

}  // namespace baccarat
