#pragma once

#include "app/odds/odds_desk.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/simulator_results.hpp"

namespace baccarat::ui {

// The simulator's settings and results: side by side, or one at a time where there is no room.
class SimulatorPage {
public:
  SimulatorPage(Game& game, OddsDesk& desk) : game_(game), desk_(desk) {}

  void start() { shows_form_ = false; }
  void draw(Ui& ui, PageLayout layout);

private:
  void draw_form(Ui& ui, Rect area);
  void draw_systems(Ui& ui, Rect& flow);
  void draw_bets(Ui& ui, Rect& flow);
  void draw_bar(Ui& ui, Rect bar, bool wide);

  Game& game_;
  OddsDesk& desk_;
  Simulator& model_ = desk_.simulator;
  ResultsView view_;
  System described_ = System::martingale;
  bool shows_form_ = false;
  bool shows_side_bets_ = false;
};

}  // namespace baccarat::ui
