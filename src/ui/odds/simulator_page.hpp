#pragma once

#include "app/game.hpp"
#include "app/odds/simulator.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/simulator_results.hpp"

namespace baccarat::ui {

// The simulator's settings and results: side by side, or one at a time where there is no room.
class SimulatorPage {
public:
  SimulatorPage(Game& game, Simulator& model) : game_(game), model_(model) {}

  void start() { shows_form_ = false; }
  void draw(Ui& ui, PageLayout layout);

private:
  void draw_form(Ui& ui, Rect area);
  void draw_systems(Ui& ui, Rect& flow);
  void draw_own_steps(Ui& ui, Rect& flow);
  void draw_bets(Ui& ui, Rect& flow);
  void draw_bar(Ui& ui, Rect bar, bool wide);

  Game& game_;
  Simulator& model_;
  ResultsView view_;
  std::optional<Method> described_ = Method::martingale;  // nothing for the user's own
  bool shows_form_ = false;
  bool shows_side_bets_ = false;
};

}  // namespace baccarat::ui
