#pragma once

#include <optional>

#include "rules/bets.hpp"
#include "ui/kit/ui.hpp"

// Draws one bet's place on the felt.
namespace baccarat::ui {

struct SpotContent {
  Money stake;
  std::optional<Settlement> settled;  // shown while nothing new is staked
  bool lit = false;                   // it won, or a lesson points at it
  Press press;
  bool is_framed = true;     // false where the felt has its own lines
  bool is_settling = false;  // the dealer is still taking or paying it
};

// One spot on the layout, with its pay. It only draws.
void draw_bet_spot(Ui& ui, Rect rect, Bet bet, const Rules& rules, const SpotContent& content = {});

// Where the parts of a spot with chips on it go. All lie within it, and the chips never over the print.
struct SpotPlaces {
  Rect print;
  Rect chips;  // the tallest stack
  Rect paid;   // beside it, for winnings
  Rect badge;  // the room of both, for a loss
};
SpotPlaces lay_out_spot(Rect spot);

// "+47.50", "−25" or "Push" on a pill.
void draw_net(Ui& ui, Rect room, Money net);

}  // namespace baccarat::ui
