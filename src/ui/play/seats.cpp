#include "ui/play/seats.hpp"

#include "app/play/calls.hpp"
#include "app/play/guests.hpp"
#include "art/chips.hpp"
#include "art/portraits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

std::string guest_name(const Play& play, int number) {
  return tr(key_of("regular.", std::to_string(play.regular_in(number) + 1)));
}

std::string title_of(const Play& play, int number) {
  if (number == home_seat) return tr("seat.yours", number);
  return play.view().seat(number).taken ? tr("seat.guest", number, guest_name(play, number))
                                        : tr("seat.empty", number);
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
void draw_seat_bets(Ui& ui, Rect rect, const Seat& seat, bool shows_result) {
  const Theme& theme = ui.theme();
  Winner backed = Winner::player;
  for (const Winner winner : {Winner::banker, Winner::tie}) {
    if (seat.bets[bet_on(winner)] > seat.bets[bet_on(backed)]) backed = winner;
  }
  const Money stake = seat.bets[bet_on(backed)];
  const std::string letter = tr(key_of("letter.", upper_case(name(backed).substr(0, 1))));
  const TextStyle style{12, white, true, Align::centre};
  const Money all = total(seat.bets);
  if (all != stake) {
    const auto count = std::ranges::count_if(seat.bets.values, [](Money on_bet) { return on_bet > Money{}; });
    ui.paint.fill(rect, stake ? theme.solid[backed] : black.faded(0.6F), rect.h / 2);
    const std::string sum = stake ? tr("roads.count", letter, display(stake)) + "+" : display(all);
    draw_either(ui, rect.inset(3, 0),
                rect.w > 76 && count > 1 ? tr("seat.several", count, display(all)) : sum, display(all),
                style);
  } else if (stake) {
    ui.paint.fill(rect, theme.solid[backed], rect.h / 2);
    draw_either(ui, rect.inset(3, 0),
                tr("roads.count", rect.w > 76 ? display(backed) : letter, display(stake)), display(stake),
                style);
  } else if (shows_result && !seat.settlements.empty()) {
    const Money net = net_of(seat);
    ui.paint.text(rect, net || seat.settlements.size() > 1 ? display_signed(net) : tr("spot.push"),
                  {12, net < Money{} ? theme.felt_ink.banker : theme.felt_text, true, Align::centre});
  }
}

void draw_seat(Ui& ui, Rect rect, const Play& play, int number) {
  const Theme& theme = ui.theme();
  const View& view = play.view();
  const Seat& seat = view.seat(number);
  const bool holds = holds_cards(view, number);
  ui.note(Role::text, rect, describe_seat(play, number));
  ui.paint.fill(rect, black.faded(number == home_seat ? 0.3F : 0.16F), gap);
  if (holds) ui.paint.outline(rect, theme.accent, gap, 2);
  Rect inside = rect.inset(2, 2);
  Rect top = inside.cut_top(26, 1);
  const bool has_name = rect.w > 100;
  const TextStyle title{has_name ? 11.0F : 10.0F, theme.felt_muted, true, Align::centre};
  const std::string figure = std::to_string(number);
  if (!has_name) top = top.centred(std::min(top.w, 56.0F), top.h);
  draw_sitter(ui, play, number, (has_name ? top.cut_left(28) : top.moved(-2, 0)).centre(), 12.5F);
  draw_stack(ui.paint, seat.chips, top.cut_right(11).inset(0, 2));
  if (has_name) {
    const std::string name = number == home_seat ? tr("seat.you-short", number)
                             : seat.taken        ? figure + " · " + guest_name(play, number)
                                                 : figure;
    draw_either(ui, top, name, figure, title);
  } else {
    ui.paint.text(Point{top.x + 3, top.y + 4}, figure, title);
  }
  draw_seat_bets(ui, inside.cut_top(14), seat, shows_results(view));
  // Where the word does not fit, the sign says that it is a debt.
  if (seat.owed)
    draw_either(ui, inside, tr("seat.box", display(seat.owed)), display_signed(-seat.owed),
                {10, theme.felt_muted, false, Align::centre});
}

void draw_guest_row(Ui& ui, Rect& flow, const Play& play, int number) {
  const Seat& seat = play.view().seat(number);
  Rect words = flow;
  draw_sitter(ui, play, number, words.cut_left(52, 10).cut_top(52).centre(), 25);
  draw_stake(ui.paint, seat.worth(), words.cut_right(60, 4).cut_top(58).centred(30, 58));
  heading(ui, words, title_of(play, number), 15);
  words.y -= gap;
  const auto habit = static_cast<std::size_t>(habit_of(play.regular_in(number)));
  // Habits are for shuffled shoes.
  if (play.view().shoe.burn_card)
    paragraph(ui, words, tr(key_of("habit.", habit_names[habit])), {14, ui.theme().muted}, 0);
  ui.note(Role::text, words.cut_top(1), tr("seat.chips", display(seat.worth())));
  flow.cut_top(std::max(words.y - flow.y, 58.0F), gap);
}

}  // namespace

bool holds_cards(const View& view, int number) {
  return view.dealing && (view.hands.player.holder == number || view.hands.banker.holder == number);
}

std::string describe_seat(const Play& play, int number) {
  const View& view = play.view();
  const Seat& seat = view.seat(number);
  std::string text = tr("seat.title", title_of(play, number));
  if (!seat.taken) return text;
  for (const Bet bet : bets_of(view.settings.rules)) {
    if (seat.bets[bet]) append_part(text, tr("say.stake", display(seat.bets[bet]), display(bet)));
  }
  if (!total(seat.bets))
    append_part(text, seat.settlements.empty() || !shows_results(view)
                          ? tr("say.no-bets")
                          : tr("seat.net", display_signed(net_of(seat))));
  if (holds_cards(view, number)) append_part(text, tr("seat.holds"));
  if (seat.owed) append_part(text, tr("seat.owes", display(seat.owed)));
  return text;
}

Rect seat_place(Rect row, int seat) { return row.column(seat - 1, seat_count, row.w > 500 ? 6 : 2); }

void draw_sitter(Ui& ui, const Play& play, int number, Point centre, float radius) {
  const Theme& theme = ui.theme();
  if (number == home_seat) {
    ui.paint.disc(centre, radius, theme.accent);
    ui.paint.text(Rect::around(centre, 2 * radius, 2 * radius), tr("seat.you"),
                  {std::round(radius * 0.8F), theme.on_accent, true, Align::centre});
  } else if (play.view().seat(number).taken) {
    draw_portrait(ui.paint, play.regular_in(number), centre, radius);
  } else {
    ui.paint.ring(centre, radius - 2, theme.felt_line.faded(0.6F), 1);
  }
}

bool draw_seats(Ui& ui, Rect row, const Play& play) {
  ui.begin_group(Role::group, "seats", tr("seat.all"), row);
  for (int number = 1; number <= seat_count; ++number) draw_seat(ui, seat_place(row, number), play, number);
  const Press press =
      ui.control({.role = Role::button, .id = "seats.guests", .name = tr("guests.title"), .rect = row});
  if (press.hovered) ui.paint.outline(row, ui.theme().felt_line, gap);
  ui.end_group();
  return press.clicked;
}

bool draw_guests_dialog(Ui& ui, const Play& play) {
  Dialog dialog(ui, "guests", tr("guests.title"), 440);
  for (int number = 1; number <= seat_count; ++number) {
    if (number != home_seat && play.view().seat(number).taken) draw_guest_row(ui, dialog.flow, play, number);
  }
  paragraph(ui, dialog.flow, tr("guests.about"), {13, ui.theme().muted});
  return dialog.end();
}

}  // namespace baccarat::ui
