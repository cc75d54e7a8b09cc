#pragma once

#include <string>
#include <utility>

#include "art/plot.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// A plot on the screen, with the words that stand for it.
inline Plot chart_in(Ui& ui, Rect rect, Axis x, Axis y, std::string text_equivalent) {
  ui.note(Role::image, rect, std::move(text_equivalent));
  return {ui.paint, ui.theme(), rect, std::move(x), std::move(y)};
}

}  // namespace baccarat::ui
