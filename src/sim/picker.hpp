#pragma once

#include "rules/bets.hpp"
#include "sim/pick.hpp"

namespace baccarat {

// Which side a pick backs next, or whether it sits out. The pick must outlive it.
class Picker {
public:
  // `kind` may differ from the pick's, for a system that follows or opposes by itself.
  Picker(const Pick& pick, PickKind kind, Side side, bool takes_sides)
      : pick_(&pick),
        kind_(kind),
        side_(kind == PickKind::pattern ? pick.pattern[0] : side),
        takes_sides_(takes_sides),
        sits_out_(kind != PickKind::none && kind != PickKind::pattern) {}

  Side side() const { return side_; }
  bool sits_out() const { return sits_out_; }

  // `verdict` is what the bet on side() did, whether or not anything was staked on it.
  void after(Verdict verdict, Winner winner) {
    if (kind_ == PickKind::none) return;
    if (kind_ == PickKind::pattern) return take_turn(verdict);
    const bool follows = kind_ == PickKind::follow;
    if (!takes_sides_) {
      sits_out_ = (verdict == Verdict::win) != follows;
    } else if (winner != Winner::tie) {
      const auto won = static_cast<Side>(winner);
      if (kind_ == PickKind::triggers) return try_triggers(won);
      sits_out_ = false;
      side_ = follows ? won : other(won);
    }
  }

private:
  void take_turn(Verdict verdict) {
    if (verdict != Verdict::push && ++turn_ == pick_->pattern.size()) turn_ = 0;
    side_ = pick_->pattern[turn_];
  }

  // The longest that fits decides. Otherwise a short trigger would hide every longer one that ends in it.
  void try_triggers(Side won) {
    winners_.push_back(won);
    int longest = 0;
    for (const auto& [after, side] : pick_->triggers) {
      if (after.size() <= longest || !winners_.ends_with(after)) continue;
      longest = after.size();
      side_ = side;
    }
    sits_out_ = longest == 0;
  }

  const Pick* pick_;
  PickKind kind_;
  Side side_;
  bool takes_sides_;
  bool sits_out_;
  int turn_ = 0;
  SideRun winners_;
};

}  // namespace baccarat
