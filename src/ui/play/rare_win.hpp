#pragma once

#include <cstdint>
#include <string>

#include "app/game.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The plaque that names a win at long odds, and its shower of chips. It stays until the next bet.
class RareWin {
public:
  // At the foot of `place`. True if there is one to show.
  bool draw(Ui& ui, Rect place, Game& game);

private:
  std::string title_;
  std::string odds_;
  std::int64_t round_ = -1;
  float progress_ = 0;
};

}  // namespace baccarat::ui
