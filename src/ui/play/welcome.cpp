#include "ui/play/welcome.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

bool greets_newcomer(const Game& game) {
  const View& view = game.play().view();
  return !game.options().embedded && view.rounds == 0 && !view.dealing && !view.seat(home_seat).taken;
}

void draw_welcome(Ui& ui, Rect area, Game& game) {
  const Theme& theme = ui.theme();
  const bool is_roomy = area.h >= 170;
  Rect block = area.centred(std::min(area.w - 2 * gap, 420.0F), std::min(area.h, is_roomy ? 160.0F : 104.0F));
  if (is_roomy) {
    ui.paint.text(block.cut_top(44, 4), tr("welcome.title"), {32, theme.felt_text, true, Align::centre, 5});
  }
  const Rect row = block.cut_bottom(touch_size, is_roomy ? 12 : 4);
  ui.paint.fitted_lines(block, tr("welcome.aim"),
                        {is_roomy ? 17.0F : 15.0F, theme.felt_text, false, Align::centre});
  ui.note(Role::text, block, tr("welcome.aim"));
  const std::string label = tr("welcome.learn");
  const float width = std::min(button_width(ui, label) + 16, (row.w - gap) / 2);
  const int count = game.my_games().has_entries() ? 2 : 1;
  const Rect buttons = row.centred(count == 1 ? width : 2 * width + gap, touch_size);
  if (button(ui, buttons.column(0, count, gap), {"welcome.learn", label})) game.go_to(Tab::learn);
  if (count == 2 && button(ui, buttons.column(1, count, gap), {"welcome.games", tr("games.title")}))
    game.my_games().open();
}

}  // namespace baccarat::ui
