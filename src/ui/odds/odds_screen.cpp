#include "ui/model_screen.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/shoe_page.hpp"
#include "ui/odds/simulator_page.hpp"

namespace baccarat::ui {
namespace {

class OddsScreen {
public:
  OddsScreen(Context context, OddsDesk& desk)
      : app_(context.app), desk_(desk), shoe_(context.game, desk), simulator_(context.game, desk.simulator) {}

  void start() { simulator_.start(); }

  void draw(Ui& ui, Rect area) {
    if (const auto bet = desk_.lone_bet()) return shoe_.draw_alone(ui, area.inset(4), *bet);
    app_.models.with<Scorekeeper>([this](const Scorekeeper& keeper) { desk_.scorecard = &keeper.card(); });
    PageLayout layout(area == ui.window() ? area.inset(4) : area);
    const Rect row = layout.main.cut_top(touch_size, 6);
    ui.begin_group(Role::navigation, "odds.pages", tr("odds.pages"), row);
    for (const bool simulator : {false, true}) {
      const std::string key = simulator ? "odds.page.simulator" : "odds.page.shoe";
      const Button spec{
          .id = key, .label = tr(key), .selected = simulator == desk_.is_simulating(), .role = Role::tab};
      if (button(ui, row.column(simulator ? 1 : 0, 2, 6), spec)) desk_.show_simulator(simulator);
    }
    ui.end_group();
    if (desk_.is_simulating()) {
      simulator_.draw(ui, layout);
    } else {
      shoe_.draw(ui, layout);
    }
  }

private:
  App& app_;
  OddsDesk& desk_;
  ShoePage shoe_;
  SimulatorPage simulator_;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Context context) {
  return make_screen<OddsScreen, OddsDesk>(context);
}

}  // namespace baccarat::ui
