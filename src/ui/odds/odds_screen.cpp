#include "json/odds_json.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/shoe_page.hpp"
#include "ui/odds/simulator_page.hpp"
#include "ui/screen.hpp"

namespace baccarat::ui {
namespace {

class OddsScreen : public Screen {
public:
  explicit OddsScreen(Game& game) : game_(game), shoe_(game), simulator_(game) {}

  void start() override {
    shoe_.start();
    simulator_.start();
    simulating_ = false;
  }

  bool receive(const Message& message) override {
    return simulator_.receive(message) || answer_state(message);
  }

  void draw(Ui& ui, Rect area) override {
    PageLayout layout(area == ui.window() ? area.inset(4) : area);
    const Rect row = layout.main.cut_top(touch_size, 6);
    ui.begin_group(Role::navigation, "odds.pages", tr("odds.pages"), row);
    for (const bool simulator : {false, true}) {
      const std::string key = simulator ? "odds.page.simulator" : "odds.page.shoe";
      const Button spec{.id = key, .label = tr(key), .selected = simulator == simulating_, .role = Role::tab};
      if (button(ui, row.column(simulator ? 1 : 0, 2, 6), spec)) simulating_ = simulator;
    }
    ui.end_group();
    simulating_ ? simulator_.draw(ui, layout) : shoe_.draw(ui, layout);
  }

private:
  // An embedded calculator's state is its odds, as `baccarat odds --json` gives them.
  bool answer_state(const Message& message) {
    const ShoeOdds& model = shoe_.model();
    const bool is_mine =
        game_.options().embedded && game_.options().game.mode == Mode::odds && game_.failure().empty();
    if (message.topic != "request" || message.name != "state" || !is_mine || !model.odds()) return false;
    JsonWriter json;
    json.begin_object().field("mode", "odds").field("removed", to_text(model.removed()));
    write_odds_fields(json, model.shoe(), model.rules(), *model.odds());
    game_.outbox().post("reply", "ok", json.end_object().take());
    return true;
  }

  Game& game_;
  ShoePage shoe_;
  SimulatorPage simulator_;
  bool simulating_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Context context) {
  return std::make_unique<OddsScreen>(context.game);
}

}  // namespace baccarat::ui
