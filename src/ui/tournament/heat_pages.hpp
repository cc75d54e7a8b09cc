#pragma once

#include <optional>

#include "app/tournament/tournament_mode.hpp"
#include "tournament/advice.hpp"
#include "ui/panels/hands.hpp"
#include "ui/screen.hpp"
#include "ui/tournament/standings.hpp"

namespace baccarat::ui {

// What a tournament shows away from its table: before it, after each heat, and in dialogs.
class HeatPages {
public:
  HeatPages(Context context, TournamentMode& mode) : context_(context), mode_(mode) {}

  void draw_welcome(Ui& ui, Rect area);
  void draw_summary(Ui& ui, Rect area);

  void open_advice();
  void open_about() { is_about_open_ = true; }
  void close_dialogs();
  void draw_dialogs(Ui& ui);

private:
  void draw_rules(Ui& ui, Rect& flow);
  void draw_deciding_hand(Ui& ui, Rect& flow);
  bool draw_ways_out(Ui& ui, Rect& flow);
  void draw_advice(Ui& ui, const tournament::Advice& advice);
  void draw_about(Ui& ui);
  void open_lesson();

  Context context_;
  TournamentMode& mode_;
  StandingsPanel standings_;
  HandsPanel hands_;
  std::optional<tournament::Advice> advice_;
  bool is_about_open_ = false;
  bool is_giving_up_ = false;

  // What the advice was on the deciding hand, which is too slow to work out for every frame.
  Digest reviewed_;
  tournament::Wager advised_;
};

}  // namespace baccarat::ui
