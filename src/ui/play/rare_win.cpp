#include "ui/play/rare_win.hpp"

#include "app/play/highlights.hpp"
#include "art/chips.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::ui {
namespace {

constexpr float rare_win_seconds = 2.4F;

// Chips thrown up from the plaque, each on its own arc.
void draw_shower(Painter& paint, Rect plaque, float progress) {
  constexpr std::array values{5, 25, 100, 500, 1000};
  constexpr int count = 18;
  for (int i = 0; i < count; ++i) {
    const float t = clamp01(progress * 1.7F - 0.04F * static_cast<float>(i));
    if (t == 0 || t == 1) continue;
    const float aside = static_cast<float>(i * 7 % count) / (count - 1) - 0.5F;
    const float height = 90 + 14 * static_cast<float>(i * 5 % 7);
    const Point at = plaque.centre() + Point{aside * plaque.w * t, -4 * height * t * (1 - t)};
    const auto since = paint.start();
    draw_stack(paint, Money::whole(values[i % values.size()]), Rect::around(at, 26, 15));
    paint.transform(since, at, aside * t * 9);
  }
}

}  // namespace

bool RareWin::draw(Ui& ui, Rect place, Game& game) {
  const View& view = game.play().view();
  const auto win = rare_win(view);
  if (!win || !view.finished_round) return false;
  const bool is_new = std::exchange(round_, view.rounds) != view.rounds;
  std::string title = tr("rare.title", display(win->bet), display_signed(win->net));
  // Counting takes a moment, so it is done again only for another round or language.
  if (is_new || title != title_) odds_ = rarity_text(*win, *view.finished_round, view.settings.rules);
  title_ = title;
  append_part(title, odds_);
  if (is_new) {
    progress_ = 0;
    game.announce(title);
  }
  ui.approach(progress_, 1, rare_win_seconds);

  const Theme& theme = ui.theme();
  const Rect plaque = place.cut_bottom(52).centred(std::min(place.w, 420.0F), 52);
  draw_shower(ui.paint, plaque, progress_);
  const auto since = ui.paint.start();
  ui.paint.shadow(plaque.moved(0, 3), 14, 14, 0.45F);
  ui.paint.fill(plaque, theme.accent, 14);
  ui.paint.outline(plaque.inset(3), theme.on_accent.faded(0.35F), 11);
  Rect words = plaque.inset(10, 4);
  ui.paint.text(words.cut_top(24), title_, {19, theme.on_accent, true, Align::centre});
  ui.paint.fitted_lines(words.inset(0, -1), odds_, {13, theme.on_accent, false, Align::centre});
  ui.paint.transform(since, plaque.centre(), 0, Point{1, 1} * ease_out(progress_ * 7));
  ui.note(Role::text, plaque, title, "rare-win");
  return true;
}

}  // namespace baccarat::ui
