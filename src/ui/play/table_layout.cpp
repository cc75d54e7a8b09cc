#include "ui/play/table_layout.hpp"

#include <vector>

#include "art/cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/roads.hpp"

namespace baccarat::ui {
namespace {

struct LeastSize {
  float w;
  float h;

  bool fits(Rect area) const { return area.w >= w && area.h >= h; }
};

struct SizeRange {
  float least;
  float most;

  float clamp(float size) const { return std::clamp(size, least, most); }
};

// Gaps that are smaller than the usual `gap`, for where room is short.
constexpr float hairline = 2;
constexpr float tight_gap = 4;
constexpr float snug_gap = 5;
constexpr float small_gap = 6;
constexpr float panel_gap = 10;

// Which arrangement the screen takes.
constexpr LeastSize least_for_why_panel{980, 440};
constexpr LeastSize least_for_curve{740, 520};
constexpr float least_desk_width = 600;       // the roads go under the felt
constexpr float least_landscape_width = 500;  // narrower is always laid out upright
constexpr float least_landscape_aspect = 1.4F;
constexpr float least_upright_height = 380;
constexpr float least_stacked_hands = 140;  // with less, the hands go beside the spots
constexpr float least_wide_felt = 560;      // has room for flanking side bets, the shoe and the limits

// Parts of the felt.
constexpr float why_panel_width = 310;
constexpr float why_button_width = 56;
constexpr float facts_width = 124;
constexpr float shoe_width = 84;
constexpr float seats_height = 56;
constexpr float captions_height = 16;
constexpr float win_bar_height = 20;
constexpr float two_line_call_height = 54;  // the second line is a tip
constexpr float wide_controls_height = 56;
constexpr float narrowest_side_spot = 84;
constexpr float side_spot_height = 50;
constexpr float roomy_height = 600;  // of an upright phone that can afford larger buttons and a tray

std::vector<Bet> side_bets(const Settings& settings) {
  std::vector<Bet> bets;
  for (const Bet bet : bets_of(settings.rules)) {
    if (is_side_bet(bet) && settings.offered[bet]) bets.push_back(bet);
  }
  return bets;
}

// The height that the big table's seats and the holders' captions take.
float extra_height(const Settings& settings) {
  return (settings.kind == TableKind::big ? seats_height + small_gap : 0) +
         (settings.hands_over_cards() ? captions_height : 0);
}

bool side_bets_flank(const Settings& settings, float width) {
  return width >= least_wide_felt && side_bets(settings).size() <= 2;
}

// What the calls, spots and buttons leave of the cloth's height, when they are stacked and the spots are at
// their lowest.
float room_for_hands(Rect cloth, const Settings& settings) {
  constexpr float call_spots_and_buttons = 208;
  const bool has_side_row = !side_bets(settings).empty() && !side_bets_flank(settings, cloth.w);
  const float side_row = has_side_row ? side_spot_height + small_gap : 0;
  return cloth.h - call_spots_and_buttons - side_row - extra_height(settings);
}

void place_main_spots(FeltLayout& layout, Rect row, float spacing) {
  constexpr float side_share = 0.385F;  // Tie has what Player and Banker leave
  const float side = (row.w - 2 * spacing) * side_share;
  layout.spots[Bet::player] = row.cut_left(side, spacing);
  layout.spots[Bet::banker] = row.cut_right(side, spacing);
  layout.spots[Bet::tie] = row;
}

// Two side bets flank the main ones on a wide table. Otherwise they take a row above.
void place_spots(FeltLayout& layout, Rect& room, const Settings& settings, float main_height, float spacing) {
  constexpr float flank_share = 0.15F;
  constexpr float tall_main_spot = 84;
  constexpr int most_spaced_spots = 3;
  const std::vector<Bet> sides = side_bets(settings);
  const int count = static_cast<int>(sides.size());
  Rect main = room.cut_bottom(main_height, spacing);
  if (side_bets_flank(settings, room.w)) {
    const float flank = main.w * flank_share;
    if (count > 0) layout.spots[sides.front()] = main.cut_left(flank, spacing);
    if (count > 1) layout.spots[sides.back()] = main.cut_right(flank, spacing);
  } else if (count > 0) {
    const Rect row = room.cut_bottom(main_height >= tall_main_spot ? side_spot_height : touch_size, spacing);
    const int places =
        std::clamp(static_cast<int>((row.w + tight_gap) / (narrowest_side_spot + tight_gap)), 1, count);
    for (int i = 0; i < places; ++i) {
      const bool stands_for_rest = i + 1 == places && places < count;
      (stands_for_rest ? layout.side_bets_button : layout.spots[sides[i]]) =
          row.column(i, places, places > most_spaced_spots ? tight_gap : spacing);
    }
  }
  place_main_spots(layout, main, spacing);
}

void place_buttons(FeltLayout& layout, Rect row) {
  constexpr float least_share = 0.42F;
  constexpr float three_secondaries = 3 * 70;
  constexpr float ample_width = 220;
  layout.primary = row.cut_right(
      std::max(row.w * least_share, std::min(row.w - three_secondaries, ample_width)), snug_gap);
  layout.secondary = row;
}

void place_call(FeltLayout& layout, Rect row, bool has_why_panel) {
  if (!has_why_panel)
    layout.why_button = row.cut_right(why_button_width, snug_gap).centred(why_button_width, touch_size);
  if (row.w >= least_wide_felt) {
    layout.facts = row.cut_left(facts_width, gap);
    layout.shoe = row.cut_right(has_why_panel ? facts_width : shoe_width, gap);
  }
  layout.call = row;
  layout.call_has_tip = row.h > two_line_call_height - tight_gap;
}

void place_hands(FeltLayout& layout, Rect room, const ScreenLayout& screen, const Settings& settings,
                 bool with_win_bar) {
  constexpr float widest_win_bar = 520;
  constexpr float lesson_height = 36;
  constexpr float least_hands_with_lesson = 124;
  constexpr float big_road_height = 60;
  const float captions = settings.hands_over_cards() ? captions_height : 0;
  if (settings.kind == TableKind::big && layout.seats.h == 0)
    layout.seats = room.cut_bottom(seats_height, small_gap);
  if (with_win_bar)
    layout.win_bar =
        room.cut_bottom(win_bar_height, tight_gap).centred(std::min(room.w, widest_win_bar), win_bar_height);
  if (screen.why.h == 0 && room.h >= least_hands_with_lesson + captions + lesson_height)
    layout.lesson = room.cut_bottom(lesson_height, hairline);
  if (screen.roads.h == 0) {
    layout.roads = room;
    if (room.h >= least_stacked_hands + captions + big_road_height + tight_gap)
      layout.big_road = room.cut_bottom(big_road_height, tight_gap);
  }
  layout.hands = room;
}

bool is_upright(Rect cloth, const ScreenLayout& screen) { return screen.buttons.w > cloth.w; }

// A phone on its side has the cards on the left and the chips on the right.
bool is_side_by_side(Rect cloth, const ScreenLayout& screen, const Settings& settings) {
  return !is_upright(cloth, screen) && room_for_hands(cloth, settings) < least_stacked_hands;
}

// Takes the right side off the cloth, and returns what the buttons leave of it.
Rect cut_betting_side(FeltLayout& layout, Rect& cloth) {
  constexpr float betting_share = 0.46F;
  constexpr float least_betting_width = 262;
  Rect right = cloth.cut_right(std::max(cloth.w * betting_share, least_betting_width), gap);
  place_buttons(layout, right.cut_bottom(touch_size, snug_gap));
  return right;
}

void lay_out_side_by_side(FeltLayout& layout, Rect& cloth, const Settings& settings) {
  constexpr float least_for_seats = 206;
  constexpr float tray_share = 0.22F;
  constexpr SizeRange tray_height{touch_size, 60};
  constexpr float least_for_tall_side_spots = 140;
  Rect right = cut_betting_side(layout, cloth);
  if (settings.kind == TableKind::big && right.h >= least_for_seats)
    layout.seats = right.cut_top(seats_height, tight_gap);
  layout.tray = right.cut_bottom(tray_height.clamp(right.h * tray_share), tight_gap);
  const float side_row = (right.h >= least_for_tall_side_spots ? side_spot_height : touch_size) + snug_gap;
  place_spots(layout, right, settings, right.h - (side_bets(settings).empty() ? 0 : side_row), snug_gap);
}

void lay_out_wide_controls(FeltLayout& layout, Rect row) {
  constexpr float primary_share = 0.24F;
  constexpr float widest_primary = 190;
  constexpr float secondary_share = 0.42F;
  constexpr float widest_secondary = 250;
  layout.primary = row.cut_right(std::min(row.w * primary_share, widest_primary), gap).inset(0, hairline);
  const float width = std::min(row.w * secondary_share, widest_secondary);
  layout.secondary = row.cut_left(width, gap).centred(width, touch_size);
  layout.tray = row;
}

// Side bets lie either side of the hands, as many as fit.
void place_flanking_spots(FeltLayout& layout, Rect left, Rect right, const Settings& settings) {
  constexpr float pitch = side_spot_height;
  const std::vector<Bet> sides = side_bets(settings);
  const int count = static_cast<int>(sides.size());
  const int places = std::min(count, 2 * static_cast<int>((left.h + tight_gap) / pitch));
  for (int i = 0; i < places; ++i) {
    const Rect place = (i % 2 == 0 ? left : right).cut_top(pitch - tight_gap, tight_gap);
    (i + 1 == places && places < count ? layout.side_bets_button : layout.spots[sides[i]]) = place;
  }
}

// The card is never so small that a thumb would cover it, unless the hands would have no room at all.
float close_up_height(Rect cloth) {
  constexpr float card_share = 0.72F;
  constexpr float widest_close_up = 280;
  constexpr float most_margin = 40;
  constexpr float ample_hands = 156;
  constexpr float least_for_large_hands = 520;
  constexpr SizeRange least_hands{92, 110};
  const float card = std::min(cloth.w * card_share, widest_close_up) * card_aspect;
  const float hands = cloth.w >= least_for_large_hands ? least_hands.most : least_hands.least;
  return std::clamp(cloth.h - ample_hands, std::min(card, cloth.h - hands), card + most_margin);
}

// The card takes the room of the spots and the tray. The buttons stay where they are.
FeltLayout lay_out_close_up(Rect cloth, const ScreenLayout& screen, const Settings& settings,
                            bool with_win_bar) {
  constexpr float least_stacked_aspect = 0.9F;
  constexpr float tall_call_height = 64;
  constexpr float least_for_tall_call = 200;
  FeltLayout layout;
  if (is_upright(cloth, screen)) {
    place_buttons(layout, screen.buttons);
    if (cloth.h >= roomy_height) layout.tray = cloth.cut_bottom(touch_size, snug_gap);
  } else if (is_side_by_side(cloth, screen, settings)) {
    layout.close_up = cloth;
    cloth = cut_betting_side(layout, layout.close_up);
    layout.tray = cloth.cut_bottom(touch_size, snug_gap);
  } else {
    lay_out_wide_controls(layout, cloth.cut_bottom(wide_controls_height, gap));
    if (cloth.h < cloth.w * least_stacked_aspect) layout.close_up = cloth.cut_right(cloth.w / 2, gap);
  }
  place_call(
      layout,
      cloth.cut_top(cloth.h >= least_for_tall_call ? tall_call_height : two_line_call_height, hairline),
      true);
  if (with_win_bar) layout.win_bar = cloth.cut_top(win_bar_height, tight_gap);
  if (layout.close_up.h == 0) layout.close_up = cloth.cut_bottom(close_up_height(cloth), hairline);
  layout.hands = cloth;
  return layout;
}

void place_upright(ScreenLayout& layout, Rect& area, const Settings& settings) {
  constexpr float tall_buttons = 50;
  constexpr float least_felt_height = 450;
  constexpr float roads_margin = 3;
  layout.buttons =
      area.cut_bottom(area.h >= roomy_height ? tall_buttons : touch_size, snug_gap).inset(hairline, 0);
  if (!layout.is_close_up && area.h >= least_felt_height + extra_height(settings) + RoadsPanel::full_height)
    layout.roads = area.cut_top(RoadsPanel::full_height, snug_gap).inset(roads_margin, 0);
}

// They take what the felt can spare, if that is enough for all five.
void place_roads_under(ScreenLayout& layout, Rect& area, float spare) {
  constexpr float least_spare = 102;
  constexpr float least_spare_for_tall = 160;
  constexpr float usual_height = 140;
  constexpr float tall_height = 186;
  if (spare < least_spare) return;
  const float most = spare >= least_spare_for_tall ? tall_height : usual_height;
  layout.roads = area.cut_bottom(std::min(spare - panel_gap, most), panel_gap);
}

void place_curved(ScreenLayout& layout, Rect& area) {
  constexpr float ample_felt_height = 490;
  constexpr float most_width_to_height = 2.3F;
  constexpr float most_height_to_width = 0.68F;
  place_roads_under(layout, area, area.h - wide_controls_height - ample_felt_height);
  area = area.centred(std::min(area.w, (area.h - wide_controls_height) * most_width_to_height),
                      std::min(area.h, area.w * most_height_to_width + wide_controls_height));
  layout.buttons = area.cut_bottom(wide_controls_height, tight_gap);
}

}  // namespace

ScreenLayout lay_out_screen(Rect area, const Settings& settings, bool is_close_up) {
  constexpr Point felt_margin{32, 24};
  constexpr float ample_hands = 184;
  ScreenLayout layout{.is_close_up = is_close_up};
  if (least_for_why_panel.fits(area)) layout.why = area.cut_right(why_panel_width, panel_gap);
  layout.is_curved = settings.kind == TableKind::big && least_for_curve.fits(area);
  const float hands = room_for_hands(area.inset(felt_margin.x, felt_margin.y), settings);
  const bool is_landscape = area.w >= least_landscape_width && hands < least_stacked_hands &&
                            area.w > area.h * least_landscape_aspect;
  if (layout.is_curved) {
    place_curved(layout, area);
  } else if (area.w >= least_desk_width) {
    place_roads_under(layout, area, hands - ample_hands);
  } else if (!is_landscape &&
             (area.h >= least_upright_height + extra_height(settings) || area.w < least_landscape_width)) {
    place_upright(layout, area, settings);
  }
  layout.felt = area;
  return layout;
}

FeltLayout lay_out_felt(Rect cloth, const ScreenLayout& screen, const Settings& settings, bool with_win_bar) {
  if (screen.is_close_up) return lay_out_close_up(cloth, screen, settings, with_win_bar);
  FeltLayout layout;
  const float free_height = cloth.h - extra_height(settings);
  float call_height = touch_size;
  if (is_upright(cloth, screen)) {
    place_buttons(layout, screen.buttons);
    constexpr float least_for_tall_tray = 500;
    constexpr SizeRange tray_height{48, 56};
    constexpr float all_but_spots = 360;
    constexpr SizeRange spots_height{62, 88};
    layout.tray = cloth.cut_bottom(free_height >= least_for_tall_tray ? tray_height.most : tray_height.least,
                                   tight_gap);
    place_spots(layout, cloth, settings, spots_height.clamp(free_height - all_but_spots), snug_gap);
  } else if (is_side_by_side(cloth, screen, settings)) {
    constexpr LeastSize least_for_tip{400, 190};
    lay_out_side_by_side(layout, cloth, settings);
    if (least_for_tip.fits(cloth)) call_height = two_line_call_height;
  } else {
    constexpr float kept_for_hands = 122;
    constexpr SizeRange spots_height{78, 116};
    const float main_height = spots_height.clamp(room_for_hands(cloth, settings) - kept_for_hands);
    lay_out_wide_controls(layout, cloth.cut_bottom(wide_controls_height, gap));
    place_spots(layout, cloth, settings, main_height, gap);
    call_height = two_line_call_height;
  }
  place_call(layout, cloth.cut_top(call_height, tight_gap), screen.why.h > 0);
  place_hands(layout, cloth, screen, settings, with_win_bar);
  return layout;
}

FeltLayout lay_out_curved(const ScreenLayout& screen, const Settings& settings, bool with_win_bar) {
  constexpr float side_margin = 14;
  constexpr float corner_share = 0.24F;
  constexpr SizeRange corner_width{176, 224};
  constexpr int innermost_band = 3;
  constexpr float overlap = 12;  // of the hands and the bands, which curve away from them
  constexpr float flank_share = 0.17F;
  constexpr float widest_flank = 160;
  constexpr float win_bar_width = 300;
  FeltLayout layout{.curve = Curve{screen.felt}};
  const Curve& curve = *layout.curve;
  lay_out_wide_controls(layout, screen.buttons);
  Rect room = screen.felt.inset(Curve::rail + side_margin, Curve::rail + tight_gap);
  Rect top = room.cut_top(two_line_call_height, hairline);
  const float corner = corner_width.clamp(room.w * corner_share);
  layout.seats = top.cut_left(corner, gap);
  layout.shoe = top.cut_right(shoe_width, gap);
  layout.facts = top.cut_right(corner - shoe_width - gap, gap);
  if (screen.why.h == 0)
    layout.why_button = std::exchange(layout.facts, {}).centred(why_button_width, touch_size);
  layout.call = top;
  layout.call_has_tip = true;

  room.h = curve.at(Curve::edge(0), curve.depth(innermost_band)).y + overlap - room.y;
  const float flank = std::min(room.w * flank_share, widest_flank);
  const Rect left = room.cut_left(flank, gap).inset(0, overlap);
  const Rect right = room.cut_right(flank, gap).inset(0, overlap);
  layout.hands = room;
  if (screen.roads.h == 0) layout.roads = room.inset(0, small_gap);
  const Rect front{room.x, room.bottom(), room.w, screen.felt.bottom() - room.bottom()};
  if (with_win_bar)
    layout.win_bar = Rect{front}.cut_top(win_bar_height + small_gap).centred(win_bar_width, win_bar_height);
  if (screen.is_close_up) {
    layout.close_up = front.inset(0, small_gap);
    return layout;
  }
  place_flanking_spots(layout, left, right, settings);
  for (const Bet bet : {Bet::player, Bet::banker, Bet::tie}) layout.spots[bet] = curve.home_spot(bet);
  return layout;
}

}  // namespace baccarat::ui
