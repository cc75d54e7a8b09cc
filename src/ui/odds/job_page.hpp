#pragma once

#include <functional>

#include "app/game.hpp"
#include "app/odds/job_watch.hpp"
#include "sim/plan.hpp"
#include "ui/odds/parts.hpp"
#include "ui/panels/bet_search.hpp"

namespace baccarat::ui {

// A page that deals shoes. Its settings and results are side by side, or one at a time where there is no
// room.
class JobPage {
public:
  struct Parts {
    std::string id;  // its controls' ids begin so
    std::string form_name;
    std::string title;
    JobWatch& job;
    bool has_results;
    bool is_current;
    std::function<void(Rect& flow)> draw_form;
    std::function<void(Rect& flow)> draw_results;
  };

  void start() { shows_form_ = false; }

  // True if Run was pressed.
  bool draw(Ui& ui, PageLayout layout, const Parts& parts);

  // Shows the main bets until more are asked for. Gives the one that is newly chosen.
  std::optional<Bet> choose_bet(Ui& ui, Rect& flow, const std::string& id, const Plan& plan);

private:
  bool draw_bar(Ui& ui, Rect bar, bool wide, const Parts& parts);

  bool shows_form_ = false;
  bool shows_side_bets_ = false;
  BetSearch search_;
};

// A stepper that speaks its new value. `turn` takes -1 or 1, and `value` gives the text as it then is.
void spoken_stepper(Ui& ui, Game& game, Rect& flow, const std::string& id, const std::string& title,
                    const std::function<std::string()>& value, const std::function<bool(int)>& can_turn,
                    const std::function<void(int)>& turn);

}  // namespace baccarat::ui
