#pragma once

#include <optional>

#include "app/game.hpp"
#include "app/odds/simulator.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/simulator_results.hpp"

namespace baccarat::ui {

// The simulator's settings and results: side by side, or one at a time where there is no room.
class SimulatorPage {
public:
  explicit SimulatorPage(Game& game) : game_(game), model_(game.outbox()) {}

  void start();
  bool receive(const Message& message) { return model_.receive(message); }
  void draw(Ui& ui, PageLayout layout);

private:
  void draw_form(Ui& ui, Rect area);
  void draw_systems(Ui& ui, Rect& flow);
  void draw_bets(Ui& ui, Rect& flow);
  void draw_bar(Ui& ui, Rect bar, bool wide);
  std::uint64_t short_seed();

  Game& game_;
  Simulator model_;
  ResultsView view_;
  std::optional<Rules> own_rules_;  // until they are changed here, the table's apply
  System described_ = System::martingale;
  bool has_run_ = false;
  bool shows_form_ = false;
  bool shows_side_bets_ = false;
};

}  // namespace baccarat::ui
