#pragma once

#include "app/odds/card_counter.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// What a count found: its figures, what they mean, the tags and two charts.
void draw_count_results(Ui& ui, Rect& flow, const CardCounter::Run& run, bool& shows_numbers);

}  // namespace baccarat::ui
