#include "ui/play/seats.hpp"

#include "app/play/calls.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

std::string title_of(int number) {
  return number == home_seat ? tr("seat.yours", number) : tr("seat.number", number);
}

void draw_either(Ui& ui, Rect rect, const std::string& full, const std::string& brief,
                 const TextStyle& style) {
  ui.paint.text(rect, ui.paint.fits(full, style, rect.w) ? full : brief, style);
}

// As it was paid: the commission shows in the box.
Money net_of(const Seat& seat) {
  Money net;
  for (const Settlement& settlement : seat.settlements) net += settlement.net + settlement.commission;
  return net;
}

// The seat's bets, or what the last round brought it.
void draw_stake(Ui& ui, Rect rect, const Seat& seat, bool shows_result) {
  const Theme& theme = ui.theme();
  Winner backed = Winner::player;
  for (const Winner winner : {Winner::banker, Winner::tie}) {
    if (seat.bets[bet_on(winner)] > seat.bets[bet_on(backed)]) backed = winner;
  }
  const Money stake = seat.bets[bet_on(backed)];
  const TextStyle style{12, white, true, Align::centre};
  if (const Money all = total(seat.bets); all != stake) {
    const auto count = std::ranges::count_if(seat.bets.values, [](Money on_bet) { return on_bet > Money{}; });
    ui.paint.fill(rect, black.faded(0.6F), rect.h / 2);
    ui.paint.text(rect.inset(3, 0),
                  rect.w > 76 && count > 1 ? tr("seat.several", count, display(all)) : display(all), style);
  } else if (stake) {
    const std::string who =
        rect.w > 76 ? display(backed) : tr(key_of("letter.", upper_case(name(backed).substr(0, 1))));
    ui.paint.fill(rect, theme.solid[backed], rect.h / 2);
    draw_either(ui, rect.inset(3, 0), tr("roads.count", who, display(stake)), display(stake), style);
  } else if (shows_result && !seat.settlements.empty()) {
    const Money net = net_of(seat);
    ui.paint.text(rect, net ? display_signed(net) : tr("spot.push"),
                  {12, net < Money{} ? theme.felt_ink.banker : theme.felt_text, true, Align::centre});
  }
}

void draw_seat(Ui& ui, Rect rect, const View& view, int number) {
  const Theme& theme = ui.theme();
  const Seat& seat = view.seat(number);
  const bool is_home = number == home_seat;
  const bool holds = holds_cards(view, number);
  ui.note(Role::text, rect, describe_seat(view, number));
  ui.paint.fill(rect, black.faded(is_home ? 0.3F : 0.16F), gap);
  if (holds || is_home) ui.paint.outline(rect, holds ? theme.accent : theme.felt_line, gap, holds ? 2 : 1);
  Rect inside = rect.inset(3, 2);
  const TextStyle title{11, is_home ? theme.felt_text : theme.felt_muted, true, Align::centre};
  const bool wide = rect.w > 100;
  Rect top = inside.cut_top(wide ? 20 : 12, 1);
  const Rect box = wide ? top.cut_right(std::min(top.w * 0.56F, 64.0F), 2).inset(1, 2)
                        : inside.cut_bottom(12, 1).inset(2, 0);
  const std::string figure = std::to_string(number);
  draw_either(ui, top,
              is_home ? tr("seat.you-short", number)
              : wide  ? title_of(number)
                      : figure,
              figure, title);
  ui.paint.outline(box, theme.felt_line.faded(0.8F), 3);
  const Colour ink = seat.owed ? theme.felt_text : theme.felt_muted.faded(0.6F);
  draw_either(ui, box.inset(2, 0), tr("seat.box", display(seat.owed)), display(seat.owed),
              {10, ink, false, Align::centre});
  draw_stake(ui, wide ? inside.inset(3, 1) : inside, seat, shows_results(view));
}

}  // namespace

bool holds_cards(const View& view, int number) {
  return view.dealing && (view.hands.player.holder == number || view.hands.banker.holder == number);
}

std::string describe_seat(const View& view, int number) {
  const Seat& seat = view.seat(number);
  std::string text = tr("seat.title", title_of(number));
  for (const Bet bet : bets_of(view.settings.rules)) {
    if (seat.bets[bet]) append_part(text, tr("say.stake", display(seat.bets[bet]), display(bet)));
  }
  if (!total(seat.bets))
    append_part(text, seat.settlements.empty() || !shows_results(view)
                          ? tr("say.no-bets")
                          : tr("seat.net", display_signed(net_of(seat))));
  if (holds_cards(view, number)) append_part(text, tr("seat.holds"));
  append_part(text, tr("seat.owes", display(seat.owed)));
  return text;
}

Rect seat_place(Rect row, int seat) { return row.column(seat - 1, seat_count, row.w > 500 ? 6 : 2); }

void draw_seats(Ui& ui, Rect row, const View& view) {
  ui.begin_group(Role::group, "seats", tr("seat.all"), row);
  for (int number = 1; number <= seat_count; ++number) draw_seat(ui, seat_place(row, number), view, number);
  ui.end_group();
}

}  // namespace baccarat::ui
