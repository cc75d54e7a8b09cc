#include "ui/panels/bet_spot.hpp"

#include "game/play/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/art/chips.hpp"

namespace baccarat::ui {
namespace {

// A tall spot has room for chips under its print. A low one has them beside it, or if also narrow, in place
// of its pay.
bool is_tall(Rect spot) { return spot.h >= 76; }
bool is_wide(Rect spot) { return spot.w >= 140; }
float chip_radius(Rect spot) {
  return is_tall(spot) ? std::min(spot.h * 0.2F, 20.0F) : is_wide(spot) ? 16 : 13;
}

Colour ink_for(const Theme& theme, Bet bet) {
  if (!is_side_bet(bet)) return theme.felt_ink[static_cast<Winner>(bet)];
  if (name(bet).starts_with(name(Side::player))) return theme.felt_ink.player;
  return name(bet).starts_with(name(Side::banker)) ? theme.felt_ink.banker : theme.felt_text;
}

std::string net_text(Money net) { return net ? display_signed(net) : tr("spot.push"); }
TextStyle net_style(float height) { return {std::round(height * 0.58F), {}, true, Align::centre}; }
float net_width(Ui& ui, Money net, float height) {
  return ui.paint.width_of(net_text(net), net_style(height)) + height * 0.7F;
}

void draw_print(Ui& ui, Rect rect, Bet bet, const Rules& rules, bool with_pay) {
  const Theme& theme = ui.theme();
  const float size = is_side_bet(bet) ? 12 : rect.w > 170 && rect.h > 44 ? 22 : 17;
  const bool two_lines = is_side_bet(bet) && with_pay && rect.h >= 44 && rect.w < 90;
  const float title_height = two_lines ? 26 : size + 4;
  Rect block = rect.centred(rect.w, title_height + (with_pay ? 15 : 0));
  const TextStyle style{size, ink_for(theme, bet), true, Align::centre, is_side_bet(bet) ? 0 : size * 0.09F};
  if (two_lines) {
    ui.paint.fitted_lines(block.cut_top(title_height), display(bet), {11, style.colour, true, Align::centre});
  } else {
    ui.paint.text(block.cut_top(title_height), upper_case(display(bet)), style);
  }
  if (with_pay) ui.paint.text(block, pays_text(bet, rules), {12, theme.felt_muted, false, Align::centre});
}

void draw_settled(Ui& ui, Rect spot, const Settlement& settled) {
  const float radius = chip_radius(spot);
  const float height = std::min(radius * 1.45F, 26.0F);
  const float width = net_width(ui, settled.net, height);
  Point place = stack_place(spot);
  if (is_tall(spot) && spot.w > 2 * radius + width + 20) {
    const auto since = ui.paint.start();
    draw_stack(ui.paint, settled.stake, place - Point{width / 2 + 4, 0}, radius);
    if (settled.verdict == Verdict::lose) ui.paint.fade(since, 0.3F);
    place.x += radius + 4;
  }
  place.x = std::min(place.x, spot.right() - width / 2 - 4);
  draw_net(ui, place, settled.net, height);
}

}  // namespace

Point stack_place(Rect spot) {
  const float radius = chip_radius(spot);
  if (!is_tall(spot) && is_wide(spot)) return {spot.right() - radius - 10, spot.centre().y + 1};
  return {spot.centre().x, spot.bottom() - radius - (is_tall(spot) ? 7 : 3)};
}

void draw_net(Ui& ui, Point centre, Money net, float height) {
  const Rect pill = Rect::around(centre, net_width(ui, net, height), height);
  TextStyle style = net_style(height);
  style.colour = net > Money{} ? ui.theme().on_accent : net ? rgb(0xFFC9C2) : white;
  ui.paint.fill(pill, net > Money{} ? ui.theme().accent : rgb(0x0D1F19), height / 2);
  ui.paint.text(centre, net_text(net), style);
}

void draw_bet_spot(Ui& ui, Rect rect, Bet bet, const Rules& rules, const SpotContent& content) {
  const Theme& theme = ui.theme();
  const float radius = is_tall(rect) ? 14 : 11;
  const float sheen = content.press.held ? 0.14F : content.press.hovered ? 0.08F : 0.02F;
  ui.paint.fill(rect, content.lit ? theme.accent.faded(0.14F + sheen) : white.faded(sheen), radius);
  ui.paint.outline(rect, content.lit ? theme.accent : theme.felt_line, radius, content.lit ? 3 : 1.5F);

  const bool covered = content.stake || content.settled;
  const float chips = 2 * chip_radius(rect);
  Rect print = rect.inset(5, 2);
  if (covered && !is_tall(rect) && is_wide(rect)) {
    print.cut_right(content.stake ? chips + 10 : 56);
  } else if (covered) {
    print.cut_bottom(chips + (is_tall(rect) ? 7 : 0));
  }
  draw_print(ui, print, bet, rules, print.h >= 31);
  if (content.stake) {
    draw_stack(ui.paint, content.stake, stack_place(rect), chip_radius(rect));
  } else if (content.settled) {
    draw_settled(ui, rect, *content.settled);
  }
}

}  // namespace baccarat::ui
