#pragma once

#include <string>
#include <vector>

#include "tutor/bet_groups.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The box over a list of side bets.
class BetSearch {
public:
  // Returns the bets that match, and says so if there are none.
  std::vector<BetGroup> draw(Ui& ui, Rect& flow, const std::string& id, const Rules& rules);

private:
  std::string text_;
};

}  // namespace baccarat::ui
