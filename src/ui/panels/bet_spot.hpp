#pragma once

#include <optional>

#include "rules/bets.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

struct SpotContent {
  Money stake;
  std::optional<Settlement> settled;  // shown while nothing new is staked
  bool lit = false;                   // it won, or a lesson points at it
  Press press;
};

// One spot on the layout, with its pay. It only draws.
void draw_bet_spot(Ui& ui, Rect rect, Bet bet, const Rules& rules, const SpotContent& content = {});

// Where its chips stand.
Point stack_place(Rect spot);

// "+47.50", "−25" or "Push" on a pill.
void draw_net(Ui& ui, Point centre, Money net, float height);

}  // namespace baccarat::ui
