#include "ui/panels/bet_spot.hpp"

#include "art/chips.hpp"
#include "rules/definition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat::ui {
namespace {

constexpr float print_height = 30;

// A tall spot has room for chips under its print. In any other they go beside it.
bool is_tall(Rect spot) { return spot.h >= 72; }

Colour ink_for(const Theme& theme, Bet bet) {
  const Definition& definition = definition_of(bet);
  if (definition.needs) return theme.felt_ink[*definition.needs];
  return definition.side() ? theme.felt_ink[*definition.side()] : theme.felt_text;
}

std::string net_text(Money net) { return net ? display_signed(net) : tr("spot.push"); }
TextStyle net_style(float height) { return {std::round(height * 0.58F), {}, true, Align::centre}; }
float net_width(Ui& ui, Money net, float height) {
  return ui.paint.width_of(net_text(net), net_style(height)) + height * 0.6F;
}

void draw_print(Ui& ui, Rect rect, Bet bet, const Rules& rules) {
  const Theme& theme = ui.theme();
  const bool is_side = is_side_bet(bet);
  const float size = is_side ? 12 : rect.w > 170 && rect.h > 44 ? 22 : rect.h > 34 ? 17 : 14;
  const std::string pays = pays_text(bet, rules);
  const TextStyle pay_style{12, theme.felt_muted, false, Align::centre};
  TextStyle style{size, ink_for(theme, bet), true, Align::centre, is_side ? 0 : size * 0.09F};
  const auto is_too_long = [&](Bet named) {
    return ui.paint.width_of(in_capitals(display(named)), style) * (is_side ? 1 : 0.7F) > rect.w;
  };
  // The two pairs face each other, and are printed alike.
  const bool is_long = bet == Bet::player_pair || bet == Bet::banker_pair
                           ? is_too_long(Bet::player_pair) || is_too_long(Bet::banker_pair)
                           : is_too_long(bet);
  if (is_long) style.tracking = 0;
  const bool wraps_title =
      is_side && is_long && rect.h >= 39 && ui.paint.width_of(display(bet), style) * 0.8F > rect.w;
  const bool wraps_pay =
      !wraps_title && rect.h >= size + 25 && ui.paint.width_of(pays, pay_style) * 0.78F > rect.w;
  const float title_height = wraps_title ? 25 : size + 3;
  Rect block = rect.centred(rect.w, std::min(title_height + (wraps_pay ? 24 : 15), rect.h));
  if (wraps_title) {
    style.size = 10;
    ui.paint.fitted_lines(block.cut_top(title_height), display(bet), style);
  } else {
    ui.paint.text(block.cut_top(title_height), is_long ? display(bet) : in_capitals(display(bet)), style);
  }
  if (wraps_pay) {
    ui.paint.fitted_lines(block, pays, pay_style);
  } else {
    ui.paint.text(block, pays, pay_style);
  }
}

void draw_settled(Ui& ui, Rect spot, SpotPlaces places, const Settlement& settled) {
  const float width = net_width(ui, settled.net, places.badge.h);
  if (is_tall(spot) && places.badge.w > places.chips.w + width + 8) {
    places.chips.x -= width / 2 + 4;
    places.badge = {places.chips.right() + 8, places.badge.y, width, places.badge.h};
    const float radius = places.chips.w / 2;
    const Point base{places.chips.centre().x, places.chips.bottom() - radius};
    if (settled.verdict == Verdict::lose) {
      ui.paint.ring(base, radius - 1, ui.theme().felt_line, 1.5F);
    } else {
      draw_stake(ui.paint, settled.stake, places.chips);
    }
  }
  draw_net(ui, places.badge, settled.net);
}

}  // namespace

SpotPlaces lay_out_spot(Rect spot) {
  Rect room = spot.inset(4, 2);
  if (is_tall(spot)) {
    room.cut_bottom(3);
    room.cut_top(spot.h >= 84 ? 7 : 4);
    const Rect row = room.cut_bottom(std::min(room.h - print_height - (spot.h >= 84 ? 6 : 3), 48.0F));
    const float width = std::min(row.h * 0.87F, 40.0F);
    const Rect badge =
        Rect::around({row.centre().x, row.bottom() - width / 2}, row.w, std::min(width * 0.75F, 26.0F));
    return {room, row.centred(width, row.h), badge, room};
  }
  if (spot.w >= 140) {
    Rect beside_badge = room;
    const Rect badge = beside_badge.cut_right(62, 2).centred(62, 23);
    return {{room.x, room.y, room.w - 40, room.h},
            room.cut_right(38).cut_left(32).centred(32, std::min(room.h, 38.0F)),
            badge,
            beside_badge};
  }
  // A small spot gives up its pay for the badge, once the round is over.
  Rect title = room;
  const Rect badge = title.cut_bottom(19);
  const Rect chips = room.cut_right(22, 1).centred(22, 26);
  return {room, chips, badge, title};
}

Point stack_place(Rect spot) {
  const Rect chips = lay_out_spot(spot).chips;
  return {chips.centre().x, chips.bottom() - chips.w / 2};
}

void draw_net(Ui& ui, Rect room, Money net) {
  const Rect pill = room.centred(std::min(net_width(ui, net, room.h), room.w), room.h);
  TextStyle style = net_style(room.h);
  style.colour = net > Money{} ? ui.theme().on_accent : net ? rgb(0xFFC9C2) : white;
  ui.paint.fill(pill, net > Money{} ? ui.theme().accent : rgb(0x0D1F19), room.h / 2);
  ui.paint.text(pill.inset(3, 0), net_text(net), style);
}

void draw_bet_spot(Ui& ui, Rect rect, Bet bet, const Rules& rules, const SpotContent& content) {
  const Theme& theme = ui.theme();
  const float radius = is_tall(rect) ? 14 : 11;
  const float sheen = content.press.held ? 0.14F : content.press.hovered ? 0.08F : 0.02F;
  if (content.is_framed) {
    ui.paint.fill(rect, content.lit ? theme.accent.faded(0.14F + sheen) : white.faded(sheen), radius);
    ui.paint.outline(rect, content.lit ? theme.accent : theme.felt_line, radius, content.lit ? 3 : 1.5F);
  }
  const SpotPlaces places = lay_out_spot(rect);
  if (content.stake) {
    draw_print(ui, places.print, bet, rules);
    draw_stake(ui.paint, content.stake, places.chips);
  } else if (!content.settled) {
    draw_print(ui, rect.inset(4, 2), bet, rules);
  } else {
    if (places.print_beside_badge.h < print_height) {
      ui.paint.text(places.print_beside_badge, display(bet), {12, ink_for(theme, bet), true, Align::centre});
    } else {
      draw_print(ui, places.print_beside_badge, bet, rules);
    }
    draw_settled(ui, rect, places, *content.settled);
  }
}

}  // namespace baccarat::ui
