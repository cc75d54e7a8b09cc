#pragma once

#include <array>

#include "app/tournament/scoreboard.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Who has what and who has bet what, on the felt. Rows slide to their new places.
class StandingsPanel {
public:
  static constexpr float heading_height = 18;
  static constexpr float height_for(float row) { return heading_height + row * seat_count; }

  void draw(Ui& ui, Rect rect, const Scoreboard& board);

private:
  std::array<float, seat_count> rows_{};  // where each seat is drawn, from 0
  bool is_placed_ = false;
};

// The home seat's chips over the heat's progress, in the height of a header.
void draw_heat_title(Ui& ui, Rect room, const Scoreboard& board, Align align);

}  // namespace baccarat::ui
