#pragma once

#include <optional>
#include <span>

#include "table/settings.hpp"
#include "tutor/explain.hpp"
#include "ui/kit/ui.hpp"

// The teaching panels. Each cuts what it needs off the top of `flow`.
namespace baccarat::ui {

// Numbered steps, the latest lit.
void draw_why_steps(Ui& ui, Rect& flow, std::span<const WhyStep> steps);

// When Banker draws, under its heading, with one cell lit.
void draw_drawing_chart(Ui& ui, Rect& flow, std::optional<ChartCell> lit);

// What each offered bet costs for 100 staked.
void draw_bet_costs(Ui& ui, Rect& flow, const ByBet<double>& edges, const Settings& table,
                    std::optional<Bet> lit = {});

}  // namespace baccarat::ui
