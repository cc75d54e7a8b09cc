#include "ui/steps/layout_felt.hpp"

#include "art/cards.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "tutor/chips_drill.hpp"
#include "ui/panels/felt.hpp"

namespace baccarat::ui {
namespace {

constexpr int layout_rows = 3;

// Seat 1 is on the dealer's right.
Rect column_of_seat(Rect rect, int seat) { return rect.column(layout_seats - seat, layout_seats); }

int row_for(Bet bet) { return bet == Bet::player ? 0 : bet == Bet::banker ? 1 : 2; }

// On one line, so that the bets have the room.
void draw_small_hand(Ui& ui, Rect rect, const Scene& scene, Side side) {
  const Theme& theme = ui.theme();
  const Hand& hand = scene.round[side];
  ui.note(Role::image, rect, describe_hand(scene, side));
  const float label_width = std::min(rect.w * 0.38F, 96.0F);
  const float width = std::min(rect.h / art::card_aspect, (rect.w - label_width) / Hand::max_size - 2);
  Rect row = rect.centred(label_width + (width + 2) * static_cast<float>(hand.size()), rect.h);
  // On the outer side, so that it cannot be taken for the other hand's.
  Rect words = (side == Side::player ? row.cut_left(label_width) : row.cut_right(label_width))
                   .centred(label_width - 4, std::min(rect.h, 56.0F));
  const float size = words.h >= 50 && label_width > 60 ? 14 : 11;
  ui.paint.text(words.cut_top(words.h * 0.42F), display(side),
                {size, theme.felt_ink[side], true, Align::centre});
  ui.paint.text(words, std::to_string(hand.total()), {size * 1.6F, theme.felt_text, true, Align::centre});
  for (const Card card : hand.cards())
    art::draw_card(ui.paint, card, {row.cut_left(width, 2).centre(), width});
}

// Returns the room under its name.
Rect draw_row_of_spots(Ui& ui, Rect rect, Bet bet, const Rules& rules) {
  const Theme& theme = ui.theme();
  const Colour ink = theme.felt_ink[static_cast<Winner>(row_for(bet))];
  ui.paint.fill(rect.inset(0, 1), black.faded(0.14F), 8);
  ui.paint.outline(rect.inset(0, 1), ink.faded(0.55F), 8);
  const float size = rect.h >= 64 ? 12 : 10;
  const std::string pays = pays_text(bet, rules);
  const TextStyle style{size, ink, true};
  const Rect title = rect.cut_top(size + 3).inset(8, 0).moved(0, 2);
  const std::string both = display(bet) + " · " + pays;
  ui.paint.text(title, ui.paint.width_of(both, style) <= title.w ? both : display(bet), style);
  return rect;
}

// A payment stands beside its bet, and never on it.
void draw_chips_of(Ui& ui, Rect spot, Money stake, std::span<const art::Chips> payment) {
  spot = spot.inset(1, 2);
  const float width = std::min({spot.w * 0.42F, spot.h * 0.72F, 44.0F});
  Rect pair = spot.centred(2 * width + 4, spot.h);
  const Rect own = pair.cut_left(width, 4).moved(payment.empty() ? width / 2 + 2 : 0, 0);
  pair.cut_bottom(width >= 30 ? 12 : 10);
  art::draw_stack(ui.paint, payment, pair);
  art::draw_stake(ui.paint, stake, own);
}

// A seat's digit picks its one bet that is due, if it has one.
std::optional<int> choice_for_seat_key(Ui& ui, const Step& step) {
  const std::string key(ui.pending_key());
  const auto is_there = [&](const Choice& choice) { return choice.value.starts_with(key + " "); };
  const auto found = std::ranges::find_if(step.choices, is_there);
  if (found == step.choices.end() || !ui.take_key(key)) return std::nullopt;
  return is_there(step.choices[step.answer]) ? step.answer : static_cast<int>(found - step.choices.begin());
}

// True if it was pressed.
bool offer_bet(Ui& ui, Rect spot, Rect room, const Step& step, int choice, const ChoicesLook& look) {
  const Theme& theme = ui.theme();
  const std::string& label = step.choices[choice].label;
  const Press press = ui.control(
      {.role = Role::button, .id = choice_id(choice), .name = choice_name(step, choice, look), .rect = spot},
      label + look.question);
  if (press.hovered || press.held) ui.paint.fill(room, white.faded(0.1F), 8);
  if (choice == look.picked) ui.paint.outline(room, theme.accent, 8, 2);
  if (look.is_marked(choice)) draw_mark(ui, room, choice == step.answer, 8);
  return press.clicked;
}

}  // namespace

std::optional<int> draw_layout(Ui& ui, Rect rect, const Step& step, const Scene& scene,
                               const ChoicesLook& look, const Payment& building) {
  const Theme& theme = ui.theme();
  ui.begin_group(Role::group, "learn.stage", tr("stage.name"), rect);
  Rect cloth = draw_felt(ui, rect);
  const Rect seats = cloth.cut_top(cloth.h > 260 ? 20 : 12);
  const float for_cards = std::min(cloth.h * 0.24F, cloth.h - layout_rows * touch_size);
  const Rect hands = cloth.cut_bottom(for_cards).inset(0, for_cards > 50 ? 5 : 1);
  for (const Side side : both_sides)
    draw_small_hand(ui, hands.column(side == Side::player ? 0 : 1, 2, 10), scene, side);
  for (int seat = 1; seat <= layout_seats; ++seat) {
    ui.paint.text(column_of_seat(seats, seat).centre(), std::to_string(seat),
                  {seats.h > 12 ? 14.0F : 11.0F, theme.felt_muted, true, Align::centre});
  }
  std::array<Rect, layout_rows> rooms;
  for (const LaidBet& laid : scene.layout) {
    const int row = row_for(laid.bet);
    if (rooms[row].w == 0)
      rooms[row] = draw_row_of_spots(ui, cloth.row(row, layout_rows), laid.bet, scene.rules);
  }

  std::optional<int> pressed = look.letter_keys ? choice_for_seat_key(ui, step) : std::nullopt;
  for (int index = -1; const LaidBet& laid : scene.layout) {
    const bool is_being_paid = ++index == scene.pointer.laid_bet && step.is_typed;
    if (laid.is_taken) continue;
    const Rect spot = column_of_seat(cloth.row(row_for(laid.bet), layout_rows), laid.seat);
    const Rect room = column_of_seat(rooms[row_for(laid.bet)], laid.seat);
    if (is_being_paid) ui.paint.fill(room, theme.accent.faded(0.2F), 8);
    if (is_being_paid) ui.paint.outline(room, theme.accent, 8, 2);
    draw_chips_of(ui, room, laid.stake, is_being_paid ? building.stacked() : art::chips_in(laid.payment));
    if (const auto choice = find_choice(step, value_of(laid))) {
      if (offer_bet(ui, spot, room, step, *choice, look)) pressed = choice;
    } else {
      ui.note(Role::image, spot, describe_with_payment(laid));
    }
  }
  ui.end_group();
  return pressed;
}

}  // namespace baccarat::ui
