#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/picker.hpp"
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

constexpr bool takes_sides(Bet bet) { return versions_of(bet).player != versions_of(bet).banker; }

// One system's visit: what it stakes next, and when it leaves. The plan and the system must outlive it.
class Bettor {
public:
  Bettor(const Plan& plan, const System& system)
      : unit_(plan.unit),
        minimum_(plan.table.minimum),
        maximum_(plan.table.maximum),
        bankroll_(plan.bankroll),
        chips_(plan.bankroll),
        leaves_above_(plan.stop_win ? plan.bankroll + plan.stop_win : Money{INT64_MAX}),
        leaves_below_(plan.stop_loss ? plan.bankroll - plan.stop_loss : Money{-1}),
        rebate_basis_points_(plan.rebate_basis_points),
        picker_(plan.pick, pick_of(system, plan.pick.kind),
                plan.bet == versions_of(plan.bet).player ? Side::player : Side::banker,
                takes_sides(plan.bet)),
        progression_(system, (maximum_.cents + unit_.cents - 1) / unit_.cents) {}

  Money chips() const { return chips_; }
  const BySide<Money>& staked() const { return staked_; }

  // The rebate is paid on leaving, so it is part of the result and never of the chips.
  Money rebate() const {
    return net_of(staked_.player + staked_.banker, {Verdict::win, rebate_basis_points_});
  }
  Money net() const { return chips_ - bankroll_ + rebate(); }
  double squared_stakes() const { return squared_stakes_; }

  Ending ending() const {
    if (chips_ < minimum_) return Ending::broke;
    if (chips_ >= leaves_above_) return Ending::stop_win;
    return chips_ <= leaves_below_ ? Ending::stop_loss : Ending::played_on;
  }

  // Which of versions_of() the plan's bet is next, and how much: what the system asks for, as far as the
  // table's limit and the chips allow.
  Side side() const { return picker_.side(); }
  Money stake() const {
    const std::int64_t wanted = picker_.sits_out() ? 0 : unit_.cents * progression_.units();
    return {std::min({wanted, maximum_.cents, chips_.cents})};
  }

  // `pays` is what that bet did, whether or not anything was staked on it.
  void settle(Payout pays, Winner winner) {
    const Money amount = stake();
    staked_[side()] += amount;
    squared_stakes_ += static_cast<double>(amount.cents * amount.cents);
    chips_ += net_of(amount, pays);
    if (!picker_.sits_out() && pays.verdict != Verdict::push)
      progression_.after(pays.verdict == Verdict::win);
    picker_.after(pays.verdict, winner);
  }

private:
  Money unit_;
  Money minimum_;
  Money maximum_;
  Money bankroll_;
  Money chips_;
  Money leaves_above_;
  Money leaves_below_;
  BySide<Money> staked_;
  double squared_stakes_ = 0;
  int rebate_basis_points_;
  Picker picker_;
  Progression progression_;
};

}  // namespace baccarat
