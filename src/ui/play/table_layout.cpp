#include "ui/play/table_layout.hpp"

#include <vector>

#include "art/cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/roads.hpp"

namespace baccarat::ui {
namespace {

constexpr float narrowest_side_spot = 84;
constexpr float seats_height = 46;

std::vector<Bet> side_bets(const Settings& settings) {
  std::vector<Bet> bets;
  for (const Bet bet : all_bets) {
    if (is_side_bet(bet) && settings.offered[bet]) bets.push_back(bet);
  }
  return bets;
}

// The height that the big table's seats and the holders' captions take.
float extra_height(const Settings& settings) {
  return (settings.kind == TableKind::big ? seats_height + 6 : 0) +
         (settings.hands_over_cards() ? 16.0F : 0.0F);
}

bool side_bets_flank(const Settings& settings, float width) {
  return width >= 560 && side_bets(settings).size() <= 2;
}

// What the calls, spots and buttons leave of the cloth's height, when they are stacked and the spots are at
// their lowest.
float room_for_hands(Rect cloth, const Settings& settings) {
  const float side_row = side_bets(settings).empty() || side_bets_flank(settings, cloth.w) ? 0 : 56;
  return cloth.h - 208 - side_row - extra_height(settings);
}

void place_main_spots(FeltLayout& layout, Rect row, float spacing) {
  const float side = (row.w - 2 * spacing) * 0.385F;
  layout.spots[Bet::player] = row.cut_left(side, spacing);
  layout.spots[Bet::banker] = row.cut_right(side, spacing);
  layout.spots[Bet::tie] = row;
}

// Two side bets flank the main ones on a wide table. Otherwise they take a row above.
void place_spots(FeltLayout& layout, Rect& room, const Settings& settings, float main_height, float spacing) {
  const std::vector<Bet> sides = side_bets(settings);
  const int count = static_cast<int>(sides.size());
  Rect main = room.cut_bottom(main_height, spacing);
  if (side_bets_flank(settings, room.w)) {
    const float flank = main.w * 0.15F;
    if (count > 0) layout.spots[sides.front()] = main.cut_left(flank, spacing);
    if (count > 1) layout.spots[sides.back()] = main.cut_right(flank, spacing);
  } else if (count > 0) {
    const Rect row = room.cut_bottom(main_height >= 84 ? 50 : touch_size, spacing);
    const int places = std::clamp(static_cast<int>((row.w + 4) / (narrowest_side_spot + 4)), 1, count);
    for (int i = 0; i < places; ++i) {
      const bool stands_for_rest = i + 1 == places && places < count;
      (stands_for_rest ? layout.side_bets_button : layout.spots[sides[i]]) =
          row.column(i, places, places > 3 ? 4 : spacing);
    }
  }
  place_main_spots(layout, main, spacing);
}

void place_buttons(FeltLayout& layout, Rect row) {
  layout.primary = row.cut_right(std::max(row.w * 0.42F, std::min(row.w - 3 * 66, 220.0F)), 5);
  layout.secondary = row;
}

void place_call(FeltLayout& layout, Rect row, bool has_why_panel) {
  if (!has_why_panel) layout.why_button = row.cut_right(56, 5).centred(56, touch_size);
  if (row.w >= 560) {
    layout.facts = row.cut_left(124, gap);
    layout.shoe = row.cut_right(has_why_panel ? 124 : 84, gap);
  }
  layout.call = row;
  layout.call_has_tip = row.h > 50;
}

void place_hands(FeltLayout& layout, Rect room, const Settings& settings, bool with_win_bar,
                 bool with_lesson) {
  if (settings.kind == TableKind::big && layout.seats.h == 0) layout.seats = room.cut_bottom(seats_height, 6);
  if (with_win_bar) layout.win_bar = room.cut_bottom(20, 4).centred(std::min(room.w, 520.0F), 20);
  if (with_lesson && room.h >= 176 + (settings.hands_over_cards() ? 16 : 0))
    layout.lesson = room.cut_bottom(36, 2);
  layout.hands = room;
}

// A phone on its side: cards on the left, chips on the right.
void lay_out_side_by_side(FeltLayout& layout, Rect& cloth, const ScreenLayout& screen,
                          const Settings& settings) {
  Rect right = cloth.cut_right(std::max(cloth.w * 0.46F, 262.0F), gap);
  place_buttons(layout, screen.buttons.h > 0 ? screen.buttons : right.cut_bottom(touch_size, 5));
  layout.tray =
      screen.tray.h > 0 ? screen.tray : right.cut_bottom(std::clamp(right.h * 0.22F, touch_size, 60.0F), 5);
  if (screen.tray.h > 0 && settings.kind == TableKind::big) layout.seats = right.cut_top(seats_height, 5);
  place_spots(layout, right, settings,
              right.h - (side_bets(settings).empty() ? 0
                         : right.h >= 140            ? 55
                                                     : 49),
              5);
}

void lay_out_wide_controls(FeltLayout& layout, Rect row) {
  layout.primary = row.cut_right(std::min(row.w * 0.24F, 190.0F), gap).inset(0, 2);
  const float width = std::min(row.w * 0.42F, 250.0F);
  layout.secondary = row.cut_left(width, gap).centred(width, touch_size);
  layout.tray = row;
}

// Side bets lie either side of the hands, as many as fit.
void place_flanking_spots(FeltLayout& layout, Rect left, Rect right, const Settings& settings) {
  constexpr float pitch = 50;
  const std::vector<Bet> sides = side_bets(settings);
  const int count = static_cast<int>(sides.size());
  const int places = std::min(count, 2 * static_cast<int>((left.h + 4) / pitch));
  for (int i = 0; i < places; ++i) {
    const Rect place = (i % 2 == 0 ? left : right).cut_top(pitch - 4, 4);
    (i + 1 == places && places < count ? layout.side_bets_button : layout.spots[sides[i]]) = place;
  }
}

FeltLayout lay_out_curved(const ScreenLayout& screen, const Settings& settings, bool with_win_bar) {
  FeltLayout layout{.curve = Curve{screen.felt}};
  const Curve& curve = *layout.curve;
  lay_out_wide_controls(layout, screen.buttons);
  Rect room = screen.felt.inset(Curve::rail + 14, Curve::rail + 4);
  Rect top = room.cut_top(54, 2);
  const float corner = std::clamp(room.w * 0.24F, 176.0F, 224.0F);
  layout.seats = top.cut_left(corner, gap);
  layout.shoe = top.cut_right(84, gap);
  layout.facts = top.cut_right(corner - 84 - gap, gap);
  if (screen.why.h == 0) layout.why_button = std::exchange(layout.facts, {}).centred(56, touch_size);
  layout.call = top;
  layout.call_has_tip = true;

  room.h = curve.at(Curve::edge(0), curve.depth(3)).y + 12 - room.y;
  const float flank = std::min(room.w * 0.17F, 160.0F);
  const Rect left = room.cut_left(flank, gap).inset(0, 12);
  const Rect right = room.cut_right(flank, gap).inset(0, 12);
  layout.hands = room;
  const Rect front{room.x, room.bottom(), room.w, screen.felt.bottom() - room.bottom()};
  if (with_win_bar) layout.win_bar = Rect{front}.cut_top(26).centred(300, 20);
  if (screen.is_close_up) {
    layout.close_up = front.inset(0, 6);
    return layout;
  }
  place_flanking_spots(layout, left, right, settings);
  for (const Bet bet : {Bet::player, Bet::banker, Bet::tie}) layout.spots[bet] = curve.home_spot(bet);
  return layout;
}

// The card takes the room of the spots and the tray.
FeltLayout lay_out_close_up(Rect cloth, const ScreenLayout& screen, bool with_win_bar) {
  FeltLayout layout;
  const bool is_upright = cloth.h > cloth.w * 0.9F;
  if (!is_upright) layout.close_up = cloth.cut_right(cloth.w * 0.5F, gap);
  place_buttons(layout, screen.buttons.h > 0 ? screen.buttons : cloth.cut_bottom(touch_size, 5));
  if (!is_upright || cloth.h >= 600) layout.tray = cloth.cut_bottom(touch_size, 5);
  place_call(layout, cloth.cut_top(cloth.h >= 200 ? 64 : 54, 2), true);
  if (with_win_bar) layout.win_bar = cloth.cut_top(20, 4);
  if (is_upright) {
    // The card is never so small that a thumb would cover it.
    const float card = std::min(cloth.w * 0.72F, 280.0F) * card_aspect;
    layout.close_up = cloth.cut_bottom(
        std::clamp(cloth.h - 156, std::min(card, cloth.h - (cloth.w >= 520 ? 110 : 92)), card + 40), 2);
  }
  layout.hands = cloth;
  return layout;
}

// A phone on its side has its roads under the felt, beside the buttons.
void place_band(ScreenLayout& layout, Rect& area, const Settings& settings) {
  const bool is_full = area.h >= 320 && area.w >= 640;
  if (!is_full && area.h < 262 + extra_height(settings)) return;
  layout.roads = area.cut_bottom(is_full ? 112 : 48, 4);
  Rect beside = layout.roads.cut_right(std::clamp(area.w * 0.39F, 300.0F, 360.0F), 6);
  layout.buttons = beside.cut_bottom(touch_size);
  if (!is_full) return;
  layout.tally = beside.cut_top(20, 2);
  layout.tray = beside.cut_top(touch_size);
}

void place_upright(ScreenLayout& layout, Rect& area, const Settings& settings) {
  layout.buttons = area.cut_bottom(area.h >= 600 ? 50 : touch_size, 5).inset(2, 0);
  if (layout.is_close_up) return;
  const float spare = area.h - 420 - extra_height(settings);
  for (const float height : {RoadsPanel::full_height, 90.0F, 60.0F, touch_size}) {
    if (spare < height) continue;
    layout.roads = area.cut_top(height, 5).inset(3, 0);
    return;
  }
}

}  // namespace

ScreenLayout lay_out_screen(Rect area, const Settings& settings, bool is_close_up) {
  ScreenLayout layout{.is_close_up = is_close_up};
  if (area.w >= 980 && area.h >= 440) layout.why = area.cut_right(310, 10);
  const auto place_roads = [&](float spare) {
    const float height = spare >= 160  ? std::min(spare - 10, 186.0F)
                         : spare >= 70 ? std::min(spare - 10, 140.0F)
                                       : 0;
    if (height > 0) layout.roads = area.cut_bottom(height, 10);
  };
  layout.is_curved = settings.kind == TableKind::big && area.w >= 740 && area.h >= 520;
  if (layout.is_curved) {
    constexpr float controls = 56;
    place_roads(area.h - controls - 490);
    area = area.centred(std::min(area.w, (area.h - controls) * 2.3F),
                        std::min(area.h, area.w * 0.68F + controls));
    layout.buttons = area.cut_bottom(controls, 4);
  } else if (area.w >= 500 && room_for_hands(area.inset(32, 24), settings) < 140 && area.w > area.h * 1.4F) {
    if (!is_close_up) place_band(layout, area, settings);
  } else if (area.w >= 600) {
    place_roads(room_for_hands(area.inset(32, 24), settings) - 184);
  } else if (area.h >= 380 + extra_height(settings) || area.w < 500) {
    place_upright(layout, area, settings);
  }
  layout.felt = area;
  return layout;
}

FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar) {
  if (screen.is_curved) return lay_out_curved(screen, settings, with_win_bar);
  if (screen.is_close_up) return lay_out_close_up(cloth, screen, with_win_bar);
  FeltLayout layout;
  const bool has_why_panel = screen.why.h > 0;
  const float free_height = cloth.h - extra_height(settings);
  float call_height = touch_size;
  if (screen.buttons.w > cloth.w) {
    place_buttons(layout, screen.buttons);
    layout.tray = cloth.cut_bottom(free_height >= 440 ? 56 : 46, 4);
    place_spots(layout, cloth, settings, std::clamp(free_height - 330, 58.0F, 92.0F), 5);
  } else if (room_for_hands(cloth, settings) < 140) {
    lay_out_side_by_side(layout, cloth, screen, settings);
    if (cloth.w >= 400 && cloth.h >= 190) call_height = 54;
  } else {
    const float main_height = std::clamp(room_for_hands(cloth, settings) - 122, 78.0F, 116.0F);
    lay_out_wide_controls(layout, cloth.cut_bottom(56, gap));
    place_spots(layout, cloth, settings, main_height, gap);
    call_height = 54;
  }
  place_call(layout, cloth.cut_top(call_height, 4), has_why_panel);
  place_hands(layout, cloth, settings, with_win_bar, !has_why_panel);
  return layout;
}

}  // namespace baccarat::ui
