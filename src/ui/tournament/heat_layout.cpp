#include "ui/tournament/heat_layout.hpp"

#include "ui/tournament/standings.hpp"

namespace baccarat::ui {

Rect cut_heat_buttons(Rect& area) {
  const bool is_wide = area.w >= 540 && area.w > area.h * 1.15F;
  area =
      area.centred(std::min(area.w, is_wide ? 1120.0F : 620.0F), std::min(area.h, is_wide ? 640.0F : 900.0F));
  return is_wide ? Rect{} : area.cut_bottom(48, 6);
}

HeatLayout lay_out_heat(Rect cloth, Rect buttons_under_felt) {
  constexpr float least_cards = 140;
  const bool is_wide = buttons_under_felt.h == 0;
  const bool is_roomy = cloth.h >= (is_wide ? 460 : 700);
  const float space = is_roomy ? 10 : 4;
  HeatLayout layout{.buttons = buttons_under_felt};
  if (is_wide) {
    layout.standings = cloth.cut_left(std::min(cloth.w * 0.5F, cloth.w - 300), is_roomy ? 24 : 8);
    layout.buttons = cloth.cut_bottom(is_roomy ? 52 : touch_size, space);
  }
  layout.call = cloth.cut_top(is_roomy ? 56 : 52, space);
  layout.about = layout.call.cut_right(touch_size, 4).centred(touch_size, touch_size);

  const Rect before_bets = cloth;
  // Six controls of full size need a little more than the narrowest cloth.
  layout.tray = cloth.cut_bottom(is_roomy ? 56 : 46, space);
  layout.tray = layout.tray.centred(std::clamp(layout.tray.w, 6 * touch_size, 400.0F), layout.tray.h);
  constexpr float outlook_height = 24;
  layout.spots =
      cloth.cut_bottom(is_roomy ? 88 : std::clamp(cloth.h - outlook_height - 8, touch_size, 72.0F), 3);
  layout.outlook = cloth.cut_bottom(outlook_height, space);

  const float spare = cloth.h - (is_wide ? 0 : StandingsPanel::height_for(30));
  layout.cards_cover_bets = spare < least_cards;
  layout.cards = layout.cards_cover_bets
                     ? Rect{cloth.x, cloth.bottom() + space, cloth.w, before_bets.h - cloth.h - space}
                     : cloth.cut_bottom(is_wide ? spare : std::max(spare * 0.7F, least_cards), space);
  if (!is_wide) layout.standings = cloth;
  return layout;
}

}  // namespace baccarat::ui
