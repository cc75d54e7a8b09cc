#pragma once

#include <string>

#include "odds/odds.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The rail and the cloth. Returns the room on it.
Rect draw_felt(Ui& ui, Rect rect);

// The dealer's words, and if there is room a quieter line under them. It only draws.
void draw_call(Ui& ui, Rect rect, const std::string& call, const std::string& tip = {}, bool declined = false,
               float kept_at_right = 0);

// Each side's chance of winning, as a bar about 20 high.
void draw_win_bar(Ui& ui, Rect rect, const Chances& chances, bool for_next_round = false);

}  // namespace baccarat::ui
