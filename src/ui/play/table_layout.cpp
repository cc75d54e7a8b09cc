#include "ui/play/table_layout.hpp"

#include <vector>

#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float narrowest_side_spot = 70;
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
    if (row.column(0, count, 4).w < narrowest_side_spot) layout.side_bets_button = row;
    for (int i = 0; i < count && layout.side_bets_button.h == 0; ++i)
      layout.spots[sides[i]] = row.column(i, count, count > 4 ? 4 : spacing);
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
  if (settings.kind == TableKind::big) layout.seats = room.cut_bottom(seats_height, 6);
  if (with_win_bar) layout.win_bar = room.cut_bottom(20, 4).centred(std::min(room.w, 520.0F), 20);
  if (with_lesson && room.h >= 176 + (settings.hands_over_cards() ? 16 : 0))
    layout.lesson = room.cut_bottom(36, 2);
  layout.hands = room;
}

// A phone on its side: cards on the left, chips on the right.
void lay_out_side_by_side(FeltLayout& layout, Rect& cloth, const Settings& settings) {
  Rect right = cloth.cut_right(std::max(cloth.w * 0.46F, 262.0F), gap);
  place_buttons(layout, right.cut_bottom(touch_size, 5));
  layout.tray = right.cut_bottom(std::clamp(right.h * 0.22F, touch_size, 60.0F), 5);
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

}  // namespace

ScreenLayout lay_out_screen(Rect area, const Settings& settings) {
  ScreenLayout layout;
  const float extra = extra_height(settings);
  if (area.w >= 980 && area.h >= 440) layout.why = area.cut_right(310, 10);
  if (area.w >= 600) {
    const float spare = room_for_hands(area.inset(32, 24), settings) - 184;
    const float roads = spare >= 160  ? std::min(spare - 10, 186.0F)
                        : spare >= 70 ? std::min(spare - 10, 96.0F)
                                      : 0;
    if (roads > 0) layout.roads = area.cut_bottom(roads, 10);
  } else if (area.h >= 380 + extra || area.w < 500) {
    layout.buttons = area.cut_bottom(area.h >= 600 ? 50 : touch_size, 5).inset(2, 0);
    const float spare = area.h - 420 - extra;
    if (spare >= 60) layout.roads = area.cut_top(spare >= 220 ? 90 : 60, 6).inset(4, 0);
  }
  layout.felt = area;
  return layout;
}

FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar) {
  FeltLayout layout;
  const bool has_why_panel = screen.why.h > 0;
  const float free_height = cloth.h - extra_height(settings);
  float call_height = touch_size;
  if (screen.buttons.h > 0) {
    place_buttons(layout, screen.buttons);
    layout.tray = cloth.cut_bottom(free_height >= 440 ? 56 : 46, 4);
    place_spots(layout, cloth, settings, std::clamp(free_height - 330, 58.0F, 92.0F), 5);
  } else if (room_for_hands(cloth, settings) < 140) {
    lay_out_side_by_side(layout, cloth, settings);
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
