#pragma once

#include "app/odds/system_trial.hpp"
#include "ui/odds/simulator_page.hpp"

namespace baccarat::ui {

// The simulator on the viewer's file, in the viewer's place.
class TrialPage {
public:
  TrialPage(Game& game, SystemTrial& trial) : trial_(trial), simulator_(game, trial.simulator) {}

  bool is_open() const { return trial_.is_open(); }
  void open(Ui& ui);
  void draw(Ui& ui, Rect area);

private:
  SystemTrial& trial_;
  SimulatorPage simulator_;
};

}  // namespace baccarat::ui
