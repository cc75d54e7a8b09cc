#pragma once

#include "app/odds/shoe_odds.hpp"
#include "tutor/bet_groups.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Each side's chance, each bet's cost, and a chart of one. Pressing a bet makes it the charted one.
void draw_shoe_figures(Ui& ui, Rect& flow, const ShoeOdds& model, Bet& charted);

// Returns the one that is pressed.
std::optional<Bet> draw_side_bets(Ui& ui, Rect& flow, const ShoeOdds& model,
                                  std::span<const BetGroup> groups);

// When it wins, its table of returns, and what casinos call it.
void draw_bet_returns(Ui& ui, Rect& flow, const ShoeOdds& model, Bet bet);
void draw_trail(Ui& ui, Rect& flow, const ShoeOdds& model, Bet bet);

// The main bets' costs on one line, to stay in sight while a narrow page is scrolled and edited.
void draw_cost_strip(Ui& ui, Rect row, const ShoeOdds& model);

}  // namespace baccarat::ui
