#pragma once

#include <optional>
#include <string>

#include "app/game.hpp"
#include "app/odds/job_watch.hpp"
#include "sim/plan.hpp"
#include "text/catalogue.hpp"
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
  };

  void start() { shows_form_ = false; }

  // True if Run was pressed. Each drawing takes a flow. In a std::function they would be in the first
  // download.
  template <class DrawForm, class DrawResults>
  bool draw(Ui& ui, PageLayout layout, const Parts& parts, const DrawForm& draw_form,
            const DrawResults& draw_results) {
    const auto draw_results_in = [&](Rect area) {
      auto flow = begin_results(ui, area, parts);
      if (!flow) return;
      draw_results(*flow);
      ui.end_scroll(*flow);
    };
    const Rect bar = layout.main.cut_bottom(touch_size, 6);
    if (layout.wide || shows_form_) {
      Rect flow = begin_panel(ui, layout.main, parts.id + ".form", parts.form_name);
      draw_form(flow);
      ui.end_scroll(flow);
    } else {
      draw_results_in(layout.main);
    }
    const bool runs = draw_bar(ui, bar, layout.wide, parts);
    if (layout.wide) draw_results_in(layout.side);
    return runs;
  }

  // Shows the main bets until more are asked for. Gives the one that is newly chosen.
  std::optional<Bet> choose_bet(Ui& ui, Rect& flow, const std::string& id, const Plan& plan);

private:
  // The flow for the results, if there are any.
  static std::optional<Rect> begin_results(Ui& ui, Rect area, const Parts& parts);
  bool draw_bar(Ui& ui, Rect bar, bool wide, const Parts& parts);

  bool shows_form_ = false;
  bool shows_side_bets_ = false;
  BetSearch search_;
};

// A stepper that speaks its new value. `turn` takes -1 or 1, and `value` gives the text as it then is.
template <class Value, class CanTurn, class Turn>
void spoken_stepper(Ui& ui, Game& game, Rect& flow, const std::string& id, const std::string& title,
                    const Value& value, const CanTurn& can_turn, const Turn& turn) {
  const int direction = stepper(ui, flow, id, title, value(), can_turn(-1), can_turn(1));
  if (direction == 0) return;
  turn(direction);
  game.announce(tr("widget.titled", title, value()));
}

}  // namespace baccarat::ui
