#pragma once

#include "app/odds/simulator.hpp"
#include "ui/kit/ui.hpp"

// Each chart keeps one scale for all the run's systems, so that switching between them compares them.
namespace baccarat::ui {

void draw_bands(Ui& ui, Rect& flow, const Simulator::Run& run, const SystemReport& system);
void draw_spread(Ui& ui, Rect& flow, const Simulator::Run& run, const SystemReport& system);

}  // namespace baccarat::ui
