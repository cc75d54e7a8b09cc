#pragma once

#include "app/play/play_mode.hpp"
#include "ui/play/flights.hpp"

namespace baccarat::ui {

// The spots, the tray of chips or cash, and the buttons.
class Betting {
public:
  void draw(Ui& ui, PlayMode& mode, const FeltLayout& layout, const Flights& flights);

  // The side bets that have no spot.
  bool has_dialog() const { return side_bets_open_; }
  void draw_dialog(Ui& ui, PlayMode& mode);
  void close_dialog() { side_bets_open_ = false; }

private:
  bool side_bets_open_ = false;
};

}  // namespace baccarat::ui
