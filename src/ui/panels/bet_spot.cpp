#include "ui/panels/bet_spot.hpp"

#include "app/play/pays.hpp"
#include "art/chips.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::ui {
namespace {

// A tall spot has room for chips under its print, and a wide one beside it. In a small one they take a
// corner.
bool is_tall(Rect spot) { return spot.h >= 76; }
bool is_wide(Rect spot) { return spot.w >= 140; }
float chip_radius(Rect spot) {
  return is_tall(spot) ? std::min(spot.h * 0.2F, 20.0F) : is_wide(spot) ? 16 : 12;
}
bool chips_in_corner(Rect spot) { return spot.h < 56 && !is_wide(spot); }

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

// `pay_margin` keeps the pay clear of chips in the corner.
void draw_print(Ui& ui, Rect rect, Bet bet, const Rules& rules, float pay_margin) {
  const Theme& theme = ui.theme();
  const float size = is_side_bet(bet) ? 12 : rect.w > 170 && rect.h > 44 ? 22 : rect.h > 34 ? 17 : 14;
  const bool two_lines = is_side_bet(bet) && rect.h >= 40 && rect.w < 90;
  const float title_height = two_lines ? 25 : size + 3;
  Rect block = rect.centred(rect.w, title_height + 15);
  const Rect title = block.cut_top(title_height);
  const Colour ink = ink_for(theme, bet);
  if (two_lines) {
    ui.paint.fitted_lines(title, display(bet), {10, ink, true, Align::centre});
  } else {
    ui.paint.text(title, rect.w < 90 && is_side_bet(bet) ? display(bet) : upper_case(display(bet)),
                  {size, ink, true, Align::centre, is_side_bet(bet) ? 0 : size * 0.09F});
  }
  block.cut_right(pay_margin);
  ui.paint.text(block, pays_text(bet, rules), {12, theme.felt_muted, false, Align::centre});
}

void draw_settled(Ui& ui, Rect spot, const Settlement& settled) {
  const float radius = chip_radius(spot);
  const float height = std::min(radius * 1.45F, 26.0F);
  const float width = net_width(ui, settled.net, height);
  Point place = stack_place(spot);
  if (is_tall(spot) && spot.w > 2 * radius + width + 20) {
    const Point base = place - Point{width / 2 + 4, 0};
    if (settled.verdict == Verdict::lose) {
      ui.paint.ring(base, radius - 1, ui.theme().felt_line, 1.5F);
      ui.paint.text(Rect::around(base, radius * 1.5F, radius), to_text(settled.stake),
                    {12, ui.theme().felt_muted, false, Align::centre});
    } else {
      draw_stack(ui.paint, settled.stake, base, radius);
    }
    place.x += radius + 4;
  }
  if (chips_in_corner(spot)) place = {spot.centre().x, spot.bottom()};
  place.x = std::min(place.x, spot.right() - width / 2 - 4);
  draw_net(ui, place, settled.net, height);
}

}  // namespace

Point stack_place(Rect spot) {
  const float radius = chip_radius(spot);
  if (!is_tall(spot) && is_wide(spot)) return {spot.right() - radius - 10, spot.centre().y + 1};
  if (chips_in_corner(spot)) return {spot.right() - radius, spot.bottom() - radius};
  return {spot.centre().x, spot.bottom() - radius - (is_tall(spot) ? 7 : 1)};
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
    print = print.cut_top(std::max(print.h - chips - (is_tall(rect) ? 7 : 0), 30.0F));
  }
  draw_print(ui, print, bet, rules, content.stake && chips_in_corner(rect) ? chips - 4 : 0);
  if (content.stake) {
    draw_stack(ui.paint, content.stake, stack_place(rect), chip_radius(rect));
  } else if (content.settled) {
    draw_settled(ui, rect, *content.settled);
  }
}

}  // namespace baccarat::ui
