#pragma once

#include "app/tournament/tournament_mode.hpp"
#include "ui/tournament/heat_layout.hpp"

namespace baccarat::ui {

// One button throughout, so that the focus stays on it.
inline constexpr const char* heat_main_id = "heat.main";

// The three spots, each under the place that its result would give, and the chips.
void draw_heat_bets(Ui& ui, const HeatLayout& layout, TournamentMode& mode, const Scoreboard& board);

// True if Advice was pressed.
bool draw_heat_buttons(Ui& ui, Rect row, TournamentMode& mode);

}  // namespace baccarat::ui
