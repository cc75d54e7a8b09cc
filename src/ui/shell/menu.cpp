#include "ui/shell/menu.hpp"

#include <array>

#include "app/app.hpp"
#include "app/play/table_changes.hpp"
#include "ui/kit/labels.hpp"

namespace baccarat::ui {
namespace {

// True if one was pressed.
bool draw_table_actions(Ui& ui, Rect& flow, Game& game, Controls& controls) {
  const bool idle = !game.play().view().dealing;
  const bool has_no_bet = idle && !total(game.play().view().seat(home_seat).bets);
  const bool can_leave = !game.play().session().table().check({.verb = Verb::leave});
  const std::array<Button, 4> actions{
      {{"menu.buy", tr("menu.buy"), {}, Look::plain, idle},
       {"menu.free-hands", tr("action.free-hands"), tr("action-name.free-hands"), Look::plain, has_no_bet},
       {"menu.shuffle", tr("action.new-shoe"), {}, Look::plain, idle},
       {"menu.leave", tr("menu.leave"), {}, Look::plain, can_leave}}};
  heading(ui, flow, tr("settings.table-heading"));
  const int pressed = button_rows(ui, flow, actions);
  if (pressed == 0) controls.open_cash();
  if (pressed == 1) game.play().deal_free_hands();
  if (pressed == 2) offer_new_shoe(game);
  if (pressed == 3) offer_to_leave(game);
  return pressed >= 0;
}

// True if one has led elsewhere.
bool draw_game_actions(Ui& ui, Rect& flow, App& app) {
  MyGames& games = app.game.my_games();
  const std::array<Button, 4> actions{{{"menu.save", tr("shell.save")},
                                       {"menu.my-play", tr("my-play.title")},
                                       {"menu.new-game", tr("games.new")},
                                       {"menu.games", tr("games.title")}}};
  heading(ui, flow, tr("menu.games-heading"));
  const int pressed = button_rows(ui, flow, std::span(actions).first(games.has_store() ? 4 : 2));
  if (pressed == 0) save_record(app);
  if (pressed == 1) games.open_totals();
  if (pressed == 2) games.new_game();
  if (pressed == 3) games.open();
  return pressed >= 0;
}

void draw_pages(Ui& ui, Rect& flow, Game& game) {
  if (!game.system().has_pages) return;
  rule(ui, flow);
  const std::array<Button, 2> pages{{{"menu.rules", tr("menu.rules"), {}, Look::link},
                                     {"menu.builder", tr("menu.builder"), {}, Look::link}}};
  if (const int pressed = button_rows(ui, flow, pages); pressed >= 0)
    game.outbox().post(ToHost::open_page, pressed == 0 ? "rules.html" : "builder.html");
}

}  // namespace

void save_record(App& app) {
  Game& game = app.game;
  if (game.front() == Mode::tournament) {
    app.models.with<TournamentMode>([](TournamentMode& mode) { mode.save_record(); });
  } else if (game.front() == Mode::score) {
    app.models.with<Scorekeeper>([](Scorekeeper& keeper) { keeper.download(keeper.card()); });
  } else {
    game.save_record(game.play().session());
  }
}

Sheet draw_menu(Ui& ui, App& app, bool with_tabs) {
  Game& game = app.game;
  Dialog dialog(ui, "menu", tr("shell.menu"), 420);
  Rect& flow = dialog.flow;
  const Tab before = game.tab();
  Tab tab = before;
  if (with_tabs) choose(ui, flow, labelled("menu.go-to"), labels_of("tab.", tab_names), tab);
  if (tab != before) game.go_to(tab);
  const std::array<Button, 2> sheets{
      {{"menu.settings", tr("shell.settings")}, {"menu.glossary", tr("shell.glossary")}}};
  const int sheet = button_rows(ui, flow, sheets);
  bool is_done =
      game.front() == Mode::play && draw_table_actions(ui, flow, game, app.models.get<PlayMode>().controls());
  is_done |= draw_game_actions(ui, flow, app);
  draw_pages(ui, flow, game);
  if (dialog.end() || is_done || tab != before) return Sheet::none;
  return sheet == 0 ? Sheet::settings : sheet == 1 ? Sheet::glossary : Sheet::menu;
}

}  // namespace baccarat::ui
