#include "ui/panels/bet_spot.hpp"

#include "art/chips.hpp"
#include "art/spot_ink.hpp"
#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat::ui {
namespace {

constexpr float print_height = 27;  // of a name over its pay
constexpr float name_height = 14;

std::string net_text(Money net) { return net ? display_signed(net) : tr("spot.push"); }
TextStyle net_style(float height) { return {std::round(height * 0.58F), {}, true, Align::centre}; }
float net_width(Ui& ui, Money net, float height) {
  return ui.paint.width_of(net_text(net), net_style(height)) + height * 0.6F;
}

void draw_print(Ui& ui, Rect rect, Bet bet, const Rules& rules) {
  const Theme& theme = ui.theme();
  const bool is_side = is_side_bet(bet);
  const float size = is_side ? 12 : rect.w > 170 && rect.h > 44 ? 22 : rect.h > 34 ? 17 : 14;
  std::string pays = pays_text(bet, rules);
  const TextStyle pay_style{12, theme.felt_muted, false, Align::centre};
  if (const auto theirs = casino_names(bet); !theirs.empty()) {
    const std::string both = std::string(theirs[0]) + " · " + pays;
    if (ui.paint.width_of(both, pay_style) <= rect.w) pays = both;
  }
  TextStyle style{size, spot_ink(theme, bet), true, Align::centre, is_side ? 0 : size * 0.09F};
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

// A stake with its winnings beside it, or what became of it.
void draw_settled(Ui& ui, const SpotPlaces& places, Money stake, Money net) {
  if (net < Money{}) return draw_net(ui, places.badge, net);
  draw_stake(ui.paint, stake, places.chips);
  if (net) return draw_winnings(ui.paint, net, places.paid);
  const float room = places.badge.right() - places.chips.right() - 1;
  draw_net(ui, {places.chips.right() + 1, places.badge.y, std::min(room, 56.0F), places.badge.h}, net);
}

}  // namespace

SpotPlaces lay_out_spot(Rect spot) {
  constexpr float widest_stack = 38;
  constexpr float widest_pitch = 50;  // the tags of 1,000 and +1,000 keep apart
  constexpr float least_for_pay = 84;
  Rect print = spot.inset(4, 2);
  // A low, wide spot has its chips beside the print, and any other under it.
  const bool is_low = spot.w >= 140 && spot.h < 60;
  Rect row = print;
  if (!is_low) {
    row.cut_top(row.h * 0.04F);
    print = row.cut_top(spot.h >= least_for_pay ? std::max(print_height + 5, row.h * 0.4F)
                                                : name_height + row.h * 0.06F);
    row.cut_bottom(row.h * 0.04F);
  }
  const float width = std::min({row.h * 0.68F, row.w * 0.4F, is_low ? 28 : widest_stack});
  const float pitch = std::min(row.w / 2, is_low ? 40 : widest_pitch);
  const float paid_x =
      is_low ? row.right() - pitch / 2 - 2 : std::min(row.centre().x + pitch, row.right() - pitch / 2);
  const Rect paid{paid_x - width / 2, row.y, width, row.h};
  const Rect chips = paid.moved(-pitch, 0);
  if (is_low) print = row.cut_left(chips.x - row.x - 4);
  return {print, chips, paid, row.centred(row.w, std::min(row.h, 24.0F))};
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
  const float radius = rect.h >= 72 ? 14 : 11;
  const float sheen = content.press.held ? 0.14F : content.press.hovered ? 0.08F : 0.02F;
  if (content.is_framed) {
    ui.paint.fill(rect, content.lit ? theme.accent.faded(0.14F + sheen) : white.faded(sheen), radius);
    ui.paint.outline(rect, content.lit ? theme.accent : theme.felt_line, radius, content.lit ? 3 : 1.5F);
  }
  if (!content.stake && !content.settled) return draw_print(ui, rect.inset(4, 2), bet, rules);
  const SpotPlaces places = lay_out_spot(rect);
  const TextStyle name_style{is_side_bet(bet) ? 11.0F : 13.0F, spot_ink(theme, bet), true, Align::centre};
  if (places.print.h >= print_height && places.print.w >= 100) {
    draw_print(ui, places.print, bet, rules);
  } else {
    ui.paint.text(places.print,
                  ui.paint.shortened(display(bet), name_style, places.print.w * name_style.size / 10),
                  name_style);
  }
  if (content.stake) {
    draw_stake(ui.paint, content.stake, places.chips);
  } else if (!content.is_settling) {
    draw_settled(ui, places, content.settled->stake, content.settled->net);
  } else if (content.settled->verdict == Verdict::win) {
    draw_stake(ui.paint, content.settled->stake, places.chips);
  }
}

}  // namespace baccarat::ui
