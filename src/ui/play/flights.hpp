#pragma once

#include <span>
#include <vector>

#include "table/event.hpp"
#include "table/view.hpp"
#include "ui/kit/ui.hpp"
#include "ui/play/table_layout.hpp"

namespace baccarat::ui {

// Chips and cash on the move. They are only a picture of what the table has already done.
class Flights {
public:
  void launch(std::span<const Event> events, const View& view, const FeltLayout& layout);
  void draw(Ui& ui, const FeltLayout& layout);

  // What is still on its way to a spot, and so not yet in its stack.
  Money bound_for(Bet bet) const;

  // Whether the home seat's bet is still being swept away or paid.
  bool is_settling(Bet bet) const;

private:
  struct Flight {
    Money amount;
    Rect from;
    Rect to;
    float progress = 0;  // below 0 it waits
    std::optional<Bet> lands_on;
    std::optional<Bet> settles;
    bool is_lost = false;
  };

  void settle(const Event& event, const FeltLayout& layout, float start);
  void follow_bets(const View& view, const FeltLayout& layout);

  std::vector<Flight> flights_;
  Stakes bets_;
  Money cash_;  // being changed
  float cash_progress_ = 0;
};

}  // namespace baccarat::ui
