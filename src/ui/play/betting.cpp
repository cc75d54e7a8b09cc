#include "ui/play/betting.hpp"

#include "app/play/calls.hpp"
#include "art/chips.hpp"
#include "odds/odds.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "tutor/explain.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/play/big_table.hpp"

namespace baccarat::ui {
namespace {

// A spot stays live while cards are dealt, so that the dealer can decline and say why.
void bet_spot(Ui& ui, PlayMode& mode, Rect rect, Bet bet, const Flights& flights,
              const std::optional<Curve>& curve = {}) {
  const View& view = mode.play().view();
  const Seat& seat = view.seat(home_seat);
  const Money in_flight = ui.animates() ? flights.bound_for(bet) : Money{};
  SpotContent content{.stake = std::max(seat.bets[bet] - in_flight, Money{}),
                      .is_settling = ui.animates() && flights.is_settling(bet)};
  std::string state = seat.bets[bet] ? tr("say.stake", display(seat.bets[bet]), display(bet)) : "";
  if (shows_results(view)) {
    content.lit = payout(bet, outcome_of(*view.finished_round), view.settings.rules).verdict == Verdict::win;
    const auto settled = std::ranges::find(seat.settlements, bet, &Settlement::bet);
    if (settled != seat.settlements.end()) {
      content.settled = *settled;
      // The big table pays in full, and marks the commission in the box.
      if (view.settings.kind == TableKind::big) content.settled->net += settled->commission;
      state = explain_settlement(*settled, *view.finished_round);
    }
    content.lit = content.lit && (!is_side_bet(bet) || content.settled);
  }
  append_part(state, wins_when_text(bet));
  content.press = ui.control({.role = Role::button,
                              .id = key_of("spot.", name(bet)),
                              .name = tr(is_side_bet(bet) ? "spot.side-name" : "spot.name", display(bet),
                                         pays_text(bet, view.settings.rules)),
                              .description = std::move(state),
                              .rect = rect});
  content.is_framed = !curve || is_side_bet(bet);
  if (curve && !content.is_framed) light_home_spot(ui, *curve, bet, content);
  draw_bet_spot(ui, rect, bet, view.settings.rules, content);
  if (content.press.clicked) mode.controls().bet(bet);
}

// It stands for the side bets that have no spot of their own.
bool side_bets_button(Ui& ui, const FeltLayout& layout, const Seat& seat) {
  const Rect rect = layout.side_bets_button;
  Money staked;
  std::optional<Money> net;
  for (std::size_t place = 0; place < bet_places; ++place)
    staked += layout.spots.values[place].h > 0 ? Money{} : seat.bets.values[place];
  for (const Settlement& settlement : seat.settlements) {
    if (layout.spots[settlement.bet].h == 0 && !total(seat.bets))
      net = net.value_or(Money{}) + settlement.net;
  }
  const Press press = ui.control({.role = Role::button,
                                  .id = "spot.side-bets",
                                  .name = tr("spot.side-bets-name", display(staked)),
                                  .rect = rect});
  ui.paint.fill(rect, white.faded(press.hovered ? 0.08F : 0.02F), 11);
  ui.paint.outline(rect, ui.theme().felt_line, 11, 1.5F);
  const SpotPlaces places = lay_out_spot(rect);
  ui.paint.fitted_lines(staked || net ? places.print : rect.inset(4, 2), tr("spot.side-bets"),
                        {13, ui.theme().felt_text, true, Align::centre});
  if (staked) draw_stake(ui.paint, staked, places.chips);
  if (net) draw_net(ui, places.badge, *net);
  return press.clicked;
}

void draw_cash(Ui& ui, Rect tray, Controls& controls) {
  const auto notes = controls.notes();
  const int count = static_cast<int>(notes.size());
  const Rect row = tray.centred(std::min(tray.w, 340.0F), touch_size);
  for (int i = 0; i < count; ++i) {
    const Rect rect = row.column(i, count, 6);
    const Press press = ui.control({.role = Role::button,
                                    .id = "cash." + std::to_string(i),
                                    .name = tr("tray.cash", display(notes[i])),
                                    .rect = rect,
                                    .focus_fallback = "spot.player"});
    draw_banknote(ui.paint, notes[i], rect.inset(0, 2).moved(0, press.hovered ? -2 : 0));
    if (press.clicked) controls.buy(notes[i]);
  }
}

void draw_chips(Ui& ui, Rect tray, Controls& controls, Money available) {
  const auto chips = controls.chips();
  const int count = static_cast<int>(chips.size());
  const Rect row = tray.centred(std::min(tray.w, (tray.h + gap) * static_cast<float>(count)), tray.h);
  for (int i = 0; i < count; ++i) {
    const Rect rect = row.column(i, count);
    const bool chosen = chips[i] == controls.chip();
    const Press press = ui.control({.role = Role::toggle,
                                    .id = "chip." + std::to_string(i),
                                    .name = tr("tray.chip", display(chips[i])),
                                    .rect = rect,
                                    .disabled = chips[i] > available,
                                    .selected = chosen});
    const float radius = std::min(rect.w, rect.h) / 2 - 4;
    const Point centre = rect.centre() - Point{0, chosen || press.hovered ? 2.0F : 0.0F};
    if (chosen) ui.paint.ring(centre + Point{0, 1}, radius + 4, ui.theme().accent, 2.5F);
    draw_chip(ui.paint, chips[i], centre, radius);
    if (chips[i] > available)
      ui.paint.disc(centre + Point{0, 1}, radius + 1.5F, ui.theme().felt_edge.faded(0.6F));
    if (press.clicked) controls.choose_chip(chips[i]);
  }
}

void draw_buttons(Ui& ui, const FeltLayout& layout, Controls& controls) {
  const Action primary = controls.primary();
  const std::vector<Action> others = controls.secondary();
  const bool is_due = primary.intent == Intent::turn
                          ? controls.is_my_turn()
                          : primary.intent != Intent::skip && primary.intent != Intent::watch;
  std::optional<Intent> pressed;
  if (button(ui, layout.primary,
             {primary.id, primary.label, primary.name, is_due ? Look::primary : Look::plain}))
    pressed = primary.intent;
  for (const Action& action : others) {
    const Rect rect = layout.secondary.column(action.place, controls.holds_cards() ? 2 : 3, 5);
    if (button(ui, rect,
               {.id = action.id,
                .label = action.label,
                .name = action.name,
                .enabled = action.enabled,
                .focus_fallback = action.focus_fallback}))
      pressed = action.intent;
  }
  if (pressed == Intent::skip) ui.guard_longer();
  if (pressed) controls.perform(*pressed);
}

void draw_tray(Ui& ui, Rect rect, PlayMode& mode) {
  ui.begin_group(Role::group, "tray", tr("tray.name"), rect);
  if (mode.controls().buying()) {
    draw_cash(ui, rect, mode.controls());
  } else {
    draw_chips(ui, rect, mode.controls(), mode.play().view().seat(home_seat).available());
  }
  ui.end_group();
}

}  // namespace

void Betting::draw(Ui& ui, PlayMode& mode, const FeltLayout& layout, const Flights& flights) {
  if (layout.close_up.h == 0) draw_tray(ui, layout.tray, mode);
  for (const Bet bet : bets_of(mode.play().view().settings.rules)) {
    if (layout.spots[bet].h > 0) bet_spot(ui, mode, layout.spots[bet], bet, flights, layout.curve);
  }
  if (layout.side_bets_button.h > 0 && side_bets_button(ui, layout, mode.play().view().seat(home_seat))) {
    side_bets_open_ = true;
  }
  draw_buttons(ui, layout, mode.controls());
}

void Betting::draw_dialog(Ui& ui, PlayMode& mode) {
  const Play& play = mode.play();
  Dialog dialog(ui, "side-bets", tr("settings.side-bets"), 520);
  Rect& flow = dialog.flow;
  const Rect hint = flow.cut_top(36, 4);
  const std::string text =
      play.declined() ? play.call() : tr("spot.each-press", display(mode.controls().chip()));
  ui.paint.fitted_lines(hint, text, {14, play.declined() ? ui.theme().bad : ui.theme().muted});
  ui.note(Role::text, hint, text);
  const ByBet<bool> offered = play.on_offer().offered;
  const Rules& rules = play.view().settings.rules;
  const ByBet<double> edges = house_edges(rules);
  for (const Bet bet : bets_of(rules)) {
    if (!is_side_bet(bet) || !offered[bet]) continue;
    Rect words = flow;
    const Rect rect = words.cut_left(std::min(flow.w * 0.38F, 150.0F), 10).cut_top(76);
    ui.paint.fill(rect, ui.theme().felt_edge, 14);
    bet_spot(ui, mode, rect, bet, Flights());
    paragraph(ui, words, explain_bet(bet, rules, edges[bet], "\n"), {13, ui.theme().muted}, 0);
    flow.cut_top(std::max(words.y - flow.y, rect.h), 10);
  }
  if (dialog.end()) side_bets_open_ = false;
}

}  // namespace baccarat::ui
