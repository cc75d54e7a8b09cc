#include "ui/tournament/standings.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::ui {
namespace {

struct StandingsColumns {
  Rect place;
  Rect seat;
  Rect chips;
  Rect bet;
  BySide<Rect> if_won;  // no width where there is no room
};

StandingsColumns standings_columns(Rect row, bool has_bets) {
  const float unit = std::clamp(row.w / 360, 1.0F, 1.4F);
  StandingsColumns columns;
  const bool has_outcomes = has_bets && row.w >= 340;
  row = row.inset(5, 0);
  if (has_outcomes) columns.if_won.banker = row.cut_right(55 * unit, 2);
  if (has_outcomes) columns.if_won.player = row.cut_right(55 * unit, 2);
  if (has_bets) columns.bet = row.cut_right(72 * unit, 6 * unit * unit);
  columns.chips = row.cut_right(58 * unit, 2);
  columns.place = row.cut_left(16 * unit);
  columns.seat = row;
  return columns;
}

void draw_standings_heading(Ui& ui, Rect row, const Scoreboard& board, bool has_bets) {
  const StandingsColumns columns = standings_columns(row, has_bets);
  TextStyle style{11, ui.theme().accent, true};
  const Rect first{columns.place.x, row.y, columns.place.w + columns.seat.w + 16, row.h};
  ui.paint.text(first, tr(board.line() == 1 ? "heat.one-wins" : "heat.two-through"), style);
  style = {11, ui.theme().felt_muted, false, Align::right};
  ui.paint.text(columns.chips, tr("heat.chips"), style);
  for (const Side side : both_sides) {
    if (columns.if_won[side].w > 0 && !board.result)
      ui.paint.text(columns.if_won[side], tr("heat.if", display(side)), style);
  }
  style.align = Align::centre;
  if (has_bets) ui.paint.text(columns.bet, tr("heat.bet"), style);
}

void draw_row_net(Ui& ui, Rect rect, Money net, float size) {
  const Colour colour = net > Money{} ? ui.theme().accent : ui.theme().felt_muted;
  ui.paint.text(rect, net ? display_signed(net) : tr("spot.push"),
                {size, colour, net > Money{}, Align::right});
}

void draw_row_bet(Ui& ui, Rect rect, const Scoreboard& board, const tournament::Standing& row) {
  const Theme& theme = ui.theme();
  const tournament::Entrant& entrant = board.position.seat(row.seat);
  const Rect pill = rect.centred(rect.w, std::min(rect.h - 3, 26.0F));
  const TextStyle quiet{13, theme.felt_muted, false, Align::centre};
  if (const auto& wager = entrant.wager) {
    const std::string letter = tr(key_of("letter.", upper_case(name(wager->on).substr(0, 1))));
    ui.paint.fill(pill, theme.solid[wager->on], pill.h / 2);
    if (wager->is_secret) ui.paint.outline(pill, theme.felt_text, pill.h / 2, 1.5F);
    ui.paint.text(pill.inset(4, 0), letter + " " + display(wager->stake), {13, white, true, Align::centre});
  } else if (entrant.has_bet) {
    ui.paint.outline(pill, theme.felt_text, pill.h / 2, 1.5F);
    ui.paint.text(pill.inset(4, 0), tr("heat.secret"), {13, theme.felt_text, true, Align::centre});
  } else if (entrant.chips) {
    const bool is_due = board.position.to_bet() == row.seat;
    ui.paint.text(pill, tr("heat.to-bet"), is_due ? TextStyle{13, theme.accent, true, Align::centre} : quiet);
  } else if (row.place > board.line()) {
    ui.paint.text(pill, tr("heat.out"), quiet);
  }
}

void draw_standings_row(Ui& ui, Rect rect, const Scoreboard& board, const tournament::Standing& row,
                        bool has_bets) {
  const Theme& theme = ui.theme();
  const tournament::Entrant& entrant = board.position.seat(row.seat);
  const StandingsColumns columns = standings_columns(rect, has_bets);
  const bool is_home = row.seat == home_seat;
  const float size = rect.h >= 44 && rect.w > 440 ? 17 : 14;
  if (is_home) ui.paint.fill(rect.inset(0, 1), black.faded(0.3F), 8);
  TextStyle style{size, is_home ? theme.accent : row.chips ? theme.felt_text : theme.felt_muted, is_home};
  ui.paint.text(columns.place, std::to_string(row.place), style);
  Rect seat = columns.seat;
  const std::string who = seat_text(row.seat);
  ui.paint.text(seat.cut_left(std::min(ui.paint.width_of(who, style) + 1, seat.w - 12), 2), who, style);
  if (entrant.chips && row.seat == board.position.button)
    ui.paint.disc({seat.x + 6, seat.centre().y}, 4.5F, theme.felt_text);
  style.align = Align::right;
  ui.paint.text(columns.chips, display(row.chips), style);
  if (!has_bets) return;

  const bool has_outcomes = columns.if_won.banker.w > 0;
  const bool is_settled = board.result && entrant.wager;
  if (has_outcomes || !is_settled) draw_row_bet(ui, columns.bet, board, row);
  if (is_settled)
    return draw_row_net(ui, has_outcomes ? columns.if_won.banker : columns.bet,
                        net_of(*entrant.wager, *board.result), size);
  for (const Side side : both_sides) {
    if (!has_outcomes || !entrant.wager) break;
    ui.paint.text(columns.if_won[side], display(board.position.stacks_if(win_for(side))[row.seat]),
                  {size - 1, is_home ? theme.accent : theme.felt_muted, false, Align::right});
  }
}

}  // namespace

void StandingsPanel::draw(Ui& ui, Rect rect, const Scoreboard& board) {
  constexpr float seconds_per_row = 0.14F;
  rect = rect.centred(rect.w, std::min(rect.h, height_for(68)));
  const bool has_bets = board.position.stacks().count_with_chips() > 0;
  ui.begin_group(Role::group, "heat.standings", tr("heat.standings"), rect);
  draw_standings_heading(ui, rect.cut_top(heading_height), board, has_bets);
  const float height = rect.h / seat_count;
  ui.paint.fill({rect.x, rect.y + height * static_cast<float>(board.line()) - 0.75F, rect.w, 1.5F},
                ui.theme().accent);
  for (int index = 0; const tournament::Standing& row : board.rows) {
    float& shown = rows_[row.seat - 1];
    if (!is_placed_) shown = static_cast<float>(index);
    ui.approach(shown, static_cast<float>(index), seconds_per_row);
    draw_standings_row(ui, {rect.x, rect.y + height * shown, rect.w, height}, board, row, has_bets);
    ui.note(Role::text, rect.row(index++, seat_count), spoken_row(board, row));
  }
  is_placed_ = true;
  ui.end_group();
}

void draw_heat_title(Ui& ui, Rect room, const Scoreboard& board, Align align) {
  const std::string progress = progress_text(board);
  const std::string chips = display(board.home().chips);
  ui.note(Role::heading, room, tr("widget.titled", progress, chips));
  room = room.centred(room.w, 38);
  ui.paint.text(room.cut_top(22), chips, {18, ui.theme().accent_text, true, align});
  ui.paint.text(room, progress, {12, ui.theme().muted, false, align});
}

}  // namespace baccarat::ui
