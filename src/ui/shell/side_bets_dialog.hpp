#pragma once

#include "app/game.hpp"
#include "ui/panels/bet_search.hpp"
#include "ui/panels/pays_dialog.hpp"

namespace baccarat::ui {

// Every side bet, explained, with its switch and its pays.
class SideBetsDialog {
public:
  // True when it closes.
  bool draw(Ui& ui, Game& game);

private:
  BetSearch search_;
  PaysDialog pays_;
};

}  // namespace baccarat::ui
