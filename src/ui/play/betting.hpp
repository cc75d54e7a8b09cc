#pragma once

#include "app/game.hpp"
#include "ui/play/flights.hpp"

namespace baccarat::ui {

// The spots, the tray of chips or cash, and the buttons.
class Betting {
public:
  void draw(Ui& ui, Game& game, const FeltLayout& layout, const Flights& flights);
  void draw_dialog(Ui& ui, Game& game);

private:
  bool side_bets_open_ = false;
};

}  // namespace baccarat::ui
