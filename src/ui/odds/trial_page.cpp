#include "ui/odds/trial_page.hpp"

#include "text/catalogue.hpp"

namespace baccarat::ui {

void TrialPage::open(Ui& ui) {
  trial_.open();
  simulator_.start();
  ui.scroll_to("sim.results", 0);
  ui.focus("trial.back");
}

void TrialPage::draw(Ui& ui, Rect area) {
  PageLayout layout(area == ui.window() ? area.inset(4) : area);
  const Button back{"trial.back", tr("sim.recorded.back"), tr("sim.recorded.back.name", trial_.file_name())};
  if (button(ui, layout.main.cut_top(touch_size, 6), back) || ui.take_key("Escape")) {
    trial_.close();
    ui.focus("viewer.play");
    ui.wake_in(0);
  }
  simulator_.draw(ui, layout);
}

}  // namespace baccarat::ui
