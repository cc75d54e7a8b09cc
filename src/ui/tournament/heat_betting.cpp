#include "ui/tournament/heat_betting.hpp"

#include "art/chips.hpp"
#include "text/catalogue.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bet_spot.hpp"

namespace baccarat::ui {
namespace {

Rect heat_spot(Rect row, Winner winner) {
  const float side = row.w * 0.35F;
  const Rect player = row.cut_left(side, 4);
  const Rect banker = row.cut_right(side, 4);
  return winner == Winner::player ? player : winner == Winner::banker ? banker : row;
}

void draw_heat_outlook(Ui& ui, Rect rect, const Scoreboard& board) {
  const Theme& theme = ui.theme();
  ui.note(Role::text, rect, outlook_text(board));
  for (const Winner winner : tournament::all_results) {
    const Rect cell = heat_spot(rect, winner);
    const bool is_above = board.position.stacks_if(winner).share_of(home_seat, board.position.places) == 1;
    ui.paint.fill(cell, is_above ? theme.accent : mix(theme.felt_edge, black, 0.6F), cell.h / 2);
    ui.paint.text(
        cell.inset(4, 0),
        tr("widget.titled", tr("heat.if", display(winner)), place_text(board.home_place_if(winner))),
        {13, is_above ? theme.on_accent : white, true, Align::centre});
  }
}

void draw_heat_spots(Ui& ui, Rect row, TournamentMode& mode, const Scoreboard& board) {
  const Rules rules{.set = RuleSet::even_money, .tie_pays = tournament::tie_pays};
  const tournament::Entrant& own = board.position.seat(home_seat);
  for (const Winner winner : {Winner::player, Winner::tie, Winner::banker}) {
    const Bet bet = bet_on(winner);
    const bool is_backed = own.wager && own.wager->on == winner;
    SpotContent content{.lit = board.result == winner};
    if (is_backed && board.result) {
      content.settled =
          settle(bet, own.wager->stake, {mode.hands().player.shown(), mode.hands().banker.shown()}, rules);
    } else if (is_backed) {
      content.stake = own.wager->stake;
    }
    content.press = ui.control({.role = Role::button,
                                .id = key_of("spot.", name(bet)),
                                .name = tr("spot.name", display(bet), pays_text(bet, rules)),
                                .description = is_backed ? spoken_bet(own) : "",
                                .rect = heat_spot(row, winner),
                                .focus_fallback = heat_main_id});
    draw_bet_spot(ui, heat_spot(row, winner), bet, rules, content);
    if (content.press.clicked) mode.press_spot(winner);
  }
}

void draw_heat_tray(Ui& ui, Rect tray, TournamentMode& mode) {
  const int count = static_cast<int>(TournamentMode::chips.size());
  const Rect undo =
      tray.cut_right(std::clamp(tray.w - touch_size * static_cast<float>(count), touch_size, 72.0F));
  for (int i = 0; const Money chip : TournamentMode::chips) {
    const Rect rect = tray.column(i, count);
    const bool is_chosen = chip == mode.chip();
    const Press press = ui.control({.role = Role::toggle,
                                    .id = "chip." + std::to_string(i++),
                                    .name = tr("tray.chip", display(chip)),
                                    .rect = rect,
                                    .selected = is_chosen,
                                    .focus_fallback = heat_main_id});
    const float radius = std::min(rect.w, rect.h) / 2 - 4;
    if (is_chosen) ui.paint.ring(rect.centre(), radius + 4, ui.theme().accent, 2.5F);
    draw_chip(ui.paint, chip, rect.centre() - Point{0, 1}, radius);
    if (press.clicked) mode.choose_chip(chip);
  }
  const std::string words = tr("action.undo");
  const bool is_narrow = !ui.paint.fits(words, {}, undo.w - 12);
  if (button(ui, undo.centred(undo.w, touch_size),
             {.id = "action.undo",
              .label = is_narrow ? "←" : words,
              .name = words,
              .enabled = mode.can_undo(),
              .focus_fallback = heat_main_id}))
    mode.undo();
}

}  // namespace

void draw_heat_bets(Ui& ui, const HeatLayout& layout, TournamentMode& mode, const Scoreboard& board) {
  // With no chips laid out, it speaks of the bet that the main button offers.
  if (!board.result)
    draw_heat_outlook(ui, layout.outlook,
                      mode.can_bet() ? scoreboard_of(mode.played().heat(), mode.coming_bet()) : board);
  draw_heat_spots(ui, layout.spots, mode, board);
  draw_heat_tray(ui, layout.tray, mode);
}

bool draw_heat_buttons(Ui& ui, Rect row, TournamentMode& mode) {
  const float width = std::min(row.w * 0.24F, 110.0F);
  const bool asks = button(ui, row.cut_left(width, 5),
                           {.id = "heat.advice",
                            .label = tr("heat.advice"),
                            .enabled = mode.can_bet(),
                            .focus_fallback = heat_main_id});
  if (button(ui, row.cut_left(width, 5),
             {.id = "heat.secret",
              .label = tr("heat.secret"),
              .enabled = mode.can_bet() && mode.has_secret(),
              .selected = mode.laid_out().is_secret,
              .role = Role::toggle,
              .focus_fallback = heat_main_id}))
    mode.toggle_secret();
  Button main{heat_main_id, tr("action.skip")};
  if (mode.phase() == TournamentMode::Phase::own_turn) {
    const tournament::Wager wager = mode.coming_bet();
    main = {heat_main_id,
            tr("heat.place", display(wager.stake), display(wager.on)),
            {},
            mode.laid_out().stake ? Look::primary : Look::plain};
  }
  if (button(ui, row, main)) {
    if (mode.phase() != TournamentMode::Phase::own_turn) ui.guard_longer();
    mode.press_main();
  }
  return asks;
}

}  // namespace baccarat::ui
