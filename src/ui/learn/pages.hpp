#pragma once

#include "app/learn/learn.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/steps/rack_panel.hpp"
#include "ui/steps/step_page.hpp"

// The Learn screen's own pages. Each draws the model as it stands, and notes what was pressed for the screen
// to do afterwards.
namespace baccarat::ui {

struct LearnAction {
  enum class Kind : std::uint8_t { none, move, menu, lesson, drill, reset, play };

  Kind kind = Kind::none;
  int index = 0;  // of the lesson or drill
  Move move;
};

struct LearnPage {
  Ui& ui;
  Context context;
  const Learn& learn;
  LearnAction action;

  // A button that asks for `result`.
  void offer(Rect rect, const Button& spec, LearnAction result) {
    if (button(ui, rect, spec)) action = result;
  }
};

void draw_menu_page(LearnPage& page, Rect area);
void draw_summary_page(LearnPage& page, Rect area, const Activity& activity);

// The open activity must be the drill `chips`.
StepPage::Pressed draw_chips_drill(LearnPage& page, Rect area, const Activity& activity, StepPage& steps,
                                   Payment& payment);

}  // namespace baccarat::ui
