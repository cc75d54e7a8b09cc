#include "ui/play/big_table.hpp"

#include "app/play/calls.hpp"
#include "art/chips.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/play/seats.hpp"

namespace baccarat::ui {
namespace {

constexpr std::array main_bets{Bet::player, Bet::banker, Bet::tie};

void draw_closed(Painter& paint, std::vector<Point> points, Colour colour, float thickness) {
  points.push_back(points.front());
  paint.polyline(points, colour, thickness);
}

// It lies along its band, to be read from that seat.
void draw_band_name(Ui& ui, const Curve& curve, int seat, Bet bet) {
  const float depth = curve.depth(Curve::band_of(bet));
  const Point along = curve.at(Curve::edge(seat), depth) - curve.at(Curve::edge(seat - 1), depth);
  const Point place = curve.place(seat, bet);
  const auto since = ui.paint.start();
  ui.paint.text(Rect::around(place, length(along) * 0.8F, 16), in_capitals(display(bet)),
                {12, ui.theme().felt_ink[static_cast<Winner>(bet)].faded(0.5F), true, Align::centre, 1});
  ui.paint.transform(since, place, std::atan2(along.y, along.x));
}

void draw_guest_chips(Ui& ui, const Curve& curve, const View& view, int number) {
  const Seat& seat = view.seat(number);
  std::array<Money, main_bets.size()> stakes{};
  std::array<std::optional<Settlement>, main_bets.size()> settled{};
  for (const Bet bet : bets_of(view.settings.rules)) stakes[Curve::band_of(bet)] += seat.bets[bet];
  for (const Settlement& each : seat.settlements) settled[Curve::band_of(each.bet)] = each;
  for (const Bet bet : main_bets) {
    const Point place = curve.place(number, bet);
    const Rect stack = Rect::around(place, 28, 42);
    const auto& last = settled[Curve::band_of(bet)];
    if (const Money stake = stakes[Curve::band_of(bet)]) {
      draw_stake(ui.paint, stake, stack);
    } else if (last && shows_results(view)) {
      if (last->verdict == Verdict::win) {
        draw_stake(ui.paint, last->stake, stack);
        draw_winnings(ui.paint, last->net + last->commission, stack.moved(number < home_seat ? 34 : -34, -6));
      } else {
        draw_net(ui, Rect::around(place, 66, 21), last->net);
      }
    } else {
      draw_band_name(ui, curve, number, bet);
    }
  }
}

// True if a guest in it was pressed.
bool draw_chair(Ui& ui, const Curve& curve, const Play& play, int number) {
  const Theme& theme = ui.theme();
  const Seat& seat = play.view().seat(number);
  const bool is_home = number == home_seat;
  const float radius = is_home ? 17 : 21;
  const Point centre = curve.chair(number) - Point{0, is_home ? 4.0F : 8.0F};
  const Rect place = Rect::around(centre, touch_size, touch_size);
  Press press;
  // A card in hand may lie over it.
  if (is_home || !seat.taken || play.view().dealing) {
    ui.note(Role::text, place, describe_seat(play, number));
  } else {
    press = ui.control({.role = Role::button,
                        .id = "seats." + std::to_string(number),
                        .name = describe_seat(play, number),
                        .description = tr("guests.title"),
                        .rect = place});
  }
  const bool is_lit = holds_cards(play.view(), number) || press.hovered;
  ui.paint.disc(centre, radius + 3, is_lit ? theme.accent : rgb(0x1A1D20));
  draw_sitter(ui, play, number, centre, radius);
  if (is_home) return false;
  // Along the rail, the chips lie towards the middle of the table and the number on the other side.
  const Point along = curve.at(Curve::middle(number) + (number < home_seat ? -0.1F : 0.1F), Curve::rail) -
                      curve.chair(number);
  const Point way = along * (1 / length(along));
  draw_stack(ui.paint, seat.chips, Rect::around(centre + way * 42 - Point{0, 6}, 20, 36));
  const Point badge = seat.taken ? centre - way * radius : centre;
  ui.paint.disc(badge, 9, rgb(0x1A1D20));
  ui.paint.text(badge, std::to_string(number), {12, white, true, Align::centre});
  return press.clicked;
}

void draw_boxes(Ui& ui, Rect boxes, const View& view) {
  const Theme& theme = ui.theme();
  for (int number = 1; number <= seat_count; ++number) {
    Rect box = commission_box(boxes, number);
    const Money owed = view.seat(number).owed;
    ui.paint.fill(box, black.faded(0.2F), 4);
    ui.paint.outline(box, number == home_seat ? theme.accent : theme.felt_line.faded(0.7F), 4);
    ui.paint.text(box.cut_top(14), std::to_string(number), {10, theme.felt_muted, true, Align::centre});
    if (owed) draw_marker(ui.paint, owed, box.centre() - Point{0, 1}, std::min(box.w / 2, 12.0F));
  }
  const Money mine = view.seat(home_seat).owed;
  ui.paint.text(boxes.cut_bottom(13), mine ? tr("seat.boxes-owed", display(mine)) : tr("seat.boxes"),
                {11, theme.felt_muted, false, Align::centre});
}

}  // namespace

void draw_curved_felt(Ui& ui, const Curve& curve, bool is_faint) {
  const Theme& theme = ui.theme();
  Painter& paint = ui.paint;
  const Rect table = curve.table;
  paint.polygon(curve.outline(0), theme.rail, {}, 1);
  draw_closed(paint, curve.outline(2), white.faded(0.08F), 1);
  paint.polygon(curve.outline(Curve::rail), theme.felt_edge, {}, 1);
  paint.glow({table.x + table.w * 0.11F, table.y + Curve::rail, table.w * 0.78F, table.h * 0.74F}, theme.felt,
             theme.felt_edge, 60);
  draw_closed(paint, curve.outline(Curve::rail), black.faded(0.35F), 1.5F);

  const auto since = paint.start();
  for (int band = 0; band <= 3; ++band)
    paint.polyline(curve.arc(Curve::edge(0), Curve::edge(seat_count), curve.depth(band)), theme.felt_line,
                   1.5F);
  for (int edge = 0; edge <= seat_count; ++edge) {
    paint.line(curve.at(Curve::edge(edge), curve.depth(0)), curve.at(Curve::edge(edge), curve.depth(3)),
               theme.felt_line.faded(0.7F));
  }
  draw_closed(paint, curve.cell(home_seat, 0, 3), theme.accent, 2);
  paint.fade(since, is_faint ? 0.3F : 1);
}

void light_home_spot(Ui& ui, const Curve& curve, Bet bet, const SpotContent& content) {
  const float sheen = content.press.held ? 0.16F : content.press.hovered ? 0.1F : 0.05F;
  const auto cell = curve.cell(home_seat, Curve::band_of(bet), Curve::band_of(bet) + 1);
  ui.paint.polygon(cell, content.lit ? ui.theme().accent.faded(0.14F + sheen) : white.faded(sheen), {}, 1);
  if (content.lit) draw_closed(ui.paint, cell, ui.theme().accent, 3.5F);
}

Rect commission_box(Rect boxes, int seat) {
  return boxes.cut_top(boxes.h - 14).column(seat - 1, seat_count, 2);
}

bool draw_guests(Ui& ui, const Curve& curve, Rect boxes, const Play& play) {
  ui.begin_group(Role::group, "seats", tr("seat.all"), curve.table);
  draw_boxes(ui, boxes, play.view());
  bool was_pressed = false;
  for (int number = 1; number <= seat_count; ++number) {
    if (number != home_seat) draw_guest_chips(ui, curve, play.view(), number);
    was_pressed |= draw_chair(ui, curve, play, number);
  }
  ui.end_group();
  return was_pressed;
}

}  // namespace baccarat::ui
