#include "ui/model_screen.hpp"
#include "ui/odds/count_page.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/shoe_page.hpp"
#include "ui/odds/simulator_page.hpp"

namespace baccarat::ui {
namespace {

class OddsScreen {
public:
  OddsScreen(Context context, OddsDesk& desk)
      : app_(context.app),
        desk_(desk),
        shoe_(context.game, desk),
        simulator_(context.game, desk.simulator),
        count_(context.game, desk.counter) {}

  void start() {
    simulator_.start();
    count_.start();
  }

  void draw(Ui& ui, Rect area) {
    if (const auto bet = desk_.lone_bet()) return shoe_.draw_alone(ui, area.inset(4), *bet);
    app_.models.with<Scorekeeper>([this](const Scorekeeper& keeper) { desk_.scorecard = &keeper.card(); });
    PageLayout layout(area == ui.window() ? area.inset(4) : area);
    const Rect row = layout.main.cut_top(touch_size, 6);
    ui.begin_group(Role::navigation, "odds.pages", tr("odds.pages"), row);
    const auto pages = static_cast<int>(odds_page_names.size());
    for (int i = 0; i < pages; ++i) {
      const auto page = static_cast<OddsPage>(i);
      const std::string key = key_of("odds.page.", odds_page_names[i]);
      const Button spec{.id = key, .label = tr(key), .selected = page == desk_.page(), .role = Role::tab};
      if (button(ui, row.column(i, pages, 6), spec)) desk_.show(page);
    }
    ui.end_group();
    switch (desk_.page()) {
      case OddsPage::shoe: return shoe_.draw(ui, layout);
      case OddsPage::simulator: return simulator_.draw(ui, layout);
      case OddsPage::count: return count_.draw(ui, layout);
    }
  }

private:
  App& app_;
  OddsDesk& desk_;
  ShoePage shoe_;
  SimulatorPage simulator_;
  CountPage count_;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Context context) {
  return make_screen<OddsScreen, OddsDesk>(context);
}

}  // namespace baccarat::ui
