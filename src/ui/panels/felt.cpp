#include "ui/panels/felt.hpp"

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat::ui {

Rect draw_felt(Ui& ui, Rect rect) {
  const Theme& theme = ui.theme();
  const bool roomy = rect.w >= 560 && rect.h >= 380;
  const float rail = roomy ? 8 : 4;
  const float radius = roomy ? 36 : 20;
  ui.paint.outline(rect, theme.rail, radius, rail + 2);
  ui.paint.outline(rect.inset(1), white.faded(0.07F), radius - 1);
  const Rect cloth = rect.inset(rail);
  ui.paint.glow(cloth, theme.felt, theme.felt_edge, radius - rail);
  ui.paint.outline(cloth, black.faded(0.35F), radius - rail, 1.5F);
  if (roomy) ui.paint.outline(cloth.inset(7), theme.felt_line.faded(0.45F), radius - rail - 7);
  return roomy ? cloth.inset(24, 16) : cloth.inset(6);
}

void draw_call(Ui& ui, Rect rect, const std::string& call, const std::string& tip, bool declined,
               float kept_at_right) {
  const Theme& theme = ui.theme();
  const float radius = std::min(rect.h / 2, 22.0F);
  ui.paint.fill(rect,
                declined ? theme.accent
                         : mix(theme.felt_edge, black, contrast(theme.felt_edge, white) > 7 ? 0.42F : 0.75F),
                radius);
  if (!declined && theme.felt.packed == theme.felt_edge.packed)
    ui.paint.outline(rect, theme.felt_line, radius);
  Rect room = rect.inset(12, 2);
  room.cut_right(kept_at_right);
  if (!tip.empty()) {
    room = room.inset(0, 3);
    ui.paint.fitted_lines(room.cut_bottom(room.h - 22), tip, {13, rgb(0xD3E2DA), false, Align::centre});
  }
  ui.paint.fitted_lines(
      room, call, {rect.w > 400 ? 17.0F : 15.0F, declined ? theme.on_accent : white, true, Align::centre});
}

void draw_win_bar(Ui& ui, Rect rect, const Chances& chances, bool for_next_round) {
  const auto percent = [](double chance) {
    return decimal(chance * 100, chance > 0.99 || chance < 0.01 ? 1 : 0);
  };
  ui.note(Role::image, rect,
          tr(for_next_round ? "win-bar.next-name" : "win-bar.name", percent(chances.player),
             percent(chances.tie), percent(chances.banker)));
  if (for_next_round) {
    const TextStyle style{12, ui.theme().felt_text, true};
    const std::string title = tr("win-bar.next");
    ui.paint.text(rect.cut_left(ui.paint.width_of(title, style) + 1, 6), title, style);
  }
  Rect rest = rect;
  for (const auto& [winner, chance] :
       {std::pair{Winner::player, chances.player}, std::pair{Winner::tie, chances.tie},
        std::pair{Winner::banker, chances.banker}}) {
    if (chance <= 0) continue;
    const Rect part = rest.cut_left(rect.w * static_cast<float>(chance)).inset(0.5F, 0);
    ui.paint.fill(part, ui.theme().solid[winner], std::min(5.0F, part.w / 2));
    const TextStyle style{12, white, true, Align::centre};
    for (const std::string& text :
         {tr("win-bar.share", display(winner), percent(chance)), as_percent(percent(chance))}) {
      if (ui.paint.width_of(text, style) + 2 > part.w) continue;
      ui.paint.text(part, text, style);
      break;
    }
  }
}

}  // namespace baccarat::ui
