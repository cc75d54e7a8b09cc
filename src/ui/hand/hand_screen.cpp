#include "ui/model_screen.hpp"
#include "ui/steps/step_page.hpp"

namespace baccarat::ui {
namespace {

class HandScreen {
public:
  HandScreen(Context context, HandMode& hand) : game_(context.game), hand_(hand), page_(context) {}

  void start() { page_.start(); }

  void draw(Ui& ui, Rect area) {
    const auto& activity = hand_.activity();
    if (!activity) return;
    const bool is_embedded = game_.options().embedded;
    const auto [move, menu] =
        page_.draw(ui, room_for_steps(is_embedded ? area.inset(4) : area), *activity, !is_embedded);
    if (move) {
      hand_.make(*move);
      page_.turn(ui, activity, move->kind == Move::back);
    } else if (menu) {
      hand_.leave();
      ui.focus(next_id);
    } else {
      page_.move_focus(ui, activity, next_id);
    }
  }

private:
  Game& game_;
  HandMode& hand_;
  StepPage page_;
};

}  // namespace

std::unique_ptr<Screen> make_hand_screen(Context context) {
  return make_screen<HandScreen, HandMode>(context);
}

}  // namespace baccarat::ui
