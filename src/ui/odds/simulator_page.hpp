#pragma once

#include "app/game.hpp"
#include "app/odds/simulator.hpp"
#include "ui/odds/job_page.hpp"
#include "ui/odds/simulator_results.hpp"

namespace baccarat::ui {

// The simulator's settings and results.
class SimulatorPage {
public:
  SimulatorPage(Game& game, Simulator& model) : game_(game), model_(model) {}

  void start() { page_.start(); }
  void draw(Ui& ui, PageLayout layout);

private:
  void draw_form(Ui& ui, Rect& flow);
  void draw_systems(Ui& ui, Rect& flow);
  void draw_own_steps(Ui& ui, Rect& flow);

  Game& game_;
  Simulator& model_;
  JobPage page_;
  ResultsView view_;
  std::optional<Method> described_ = Method::martingale;  // nothing for the user's own
};

}  // namespace baccarat::ui
