#pragma once

#include "app/odds/simulator.hpp"
#include "ui/kit/ui.hpp"

// Draws what a simulation found.
namespace baccarat::ui {

struct ResultsView {
  System charted = named_system(Method::martingale);
  bool shows_numbers = false;
};

// The model must have some.
void draw_results(Ui& ui, Rect& flow, Simulator& model, ResultsView& view);

}  // namespace baccarat::ui
