#pragma once

#include <optional>

#include "app/replay/viewer.hpp"
#include "odds/odds.hpp"
#include "ui/panels/hands.hpp"

namespace baccarat::ui {

// The table as it was at one moment: the call, the cards, the bets and the chips.
class MomentFelt {
public:
  // With no panel beside the felt, `explains` puts the latest step of the explanation on it.
  void draw(Ui& ui, Rect rect, const Viewer& viewer, bool explains, bool with_win_bar);

private:
  void follow(const Viewer& viewer);

  HandsPanel hands_;
  std::optional<Chances> chances_;
  int readings_ = 0;
  int index_ = -1;
  int cards_ = 0;
};

}  // namespace baccarat::ui
