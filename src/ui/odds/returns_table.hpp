#pragma once

#include "tutor/bet_words.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

void draw_returns(Ui& ui, Rect& flow, const ReturnsTable& table);

}  // namespace baccarat::ui
