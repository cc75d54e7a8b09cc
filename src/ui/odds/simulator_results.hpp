#pragma once

#include "app/odds/simulator.hpp"
#include "ui/kit/ui.hpp"

// Draws what a simulation found.
namespace baccarat::ui {

struct ResultsView {
  System charted = named_system(Method::martingale);
  bool shows_numbers = false;
};

// A panel with the run's progress, or the latest results.
void draw_results(Ui& ui, Rect area, Simulator& model, ResultsView& view);

}  // namespace baccarat::ui
