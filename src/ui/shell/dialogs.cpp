#include "ui/shell/dialogs.hpp"

#include <map>

#include "app/app.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/glossary.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/play/seats.hpp"
#include "ui/shell/menu.hpp"
#include "ui/shell/my_games_dialog.hpp"
#include "ui/shell/my_play_dialog.hpp"
#include "ui/shell/own_table.hpp"
#include "ui/shell/settings.hpp"
#include "ui/shell/shoe_summary.hpp"
#include "ui/shell/tables.hpp"
#include "ui/shell/waiting.hpp"

namespace baccarat::ui {
namespace {

void draw_term(Ui& ui, Rect& flow, std::string_view term) {
  heading(ui, flow, term_name(term), 15);
  flow.y -= 6;
  paragraph(ui, flow, term_meaning(term), {14, ui.theme().muted}, 12);
}

bool draw_glossary(Ui& ui, const std::string& sentence) {
  Dialog dialog(ui, "glossary", tr("shell.glossary"));
  const auto used = terms_in(sentence);
  for (const std::string_view term : used) draw_term(ui, dialog.flow, term);
  if (!used.empty()) rule(ui, dialog.flow);
  std::map<std::string, std::string_view> by_name;
  for (const std::string_view term : glossary_terms())
    by_name.emplace(lower_case(term_name(term)) + " " + std::string(term), term);
  for (const auto& [name, term] : by_name) {
    if (std::ranges::find(used, term) == used.end()) draw_term(ui, dialog.flow, term);
  }
  return dialog.end();
}

bool draw_visit(Ui& ui, const Visit& visit) {
  const Theme& theme = ui.theme();
  Dialog dialog(ui, "visit", tr("visit.title"), 420);
  Rect& flow = dialog.flow;
  fact(ui, flow, tr("visit.rounds"), std::to_string(visit.rounds));
  fact(ui, flow, tr("visit.bought"), display(visit.bought));
  if (visit.commission_paid) fact(ui, flow, tr("visit.commission"), display(visit.commission_paid));
  fact(ui, flow, tr("visit.cashed"), display(visit.cashed_in));
  rule(ui, flow);
  fact(ui, flow, tr("visit.staked"), display(visit.staked));
  fact(ui, flow, tr("visit.net"), display_signed(visit.net), visit.net < Money{} ? theme.bad : theme.good);
  fact(ui, flow, tr("visit.expected"), display_signed(visit.expected));
  flow.cut_top(gap);
  if (visit.staked) paragraph(ui, flow, tr("visit.luck"), {14, theme.muted});
  return dialog.end();
}

void draw_question(Ui& ui, Confirmer& confirmer, const Confirmation& question) {
  Dialog dialog(ui, question.id, question.title, 420);
  paragraph(ui, dialog.flow, question.effect, {15, ui.theme().text});
  const std::array<Button, 2> choices{
      {{question.id + ".stay", question.stay}, {question.id + ".go", question.go, {}, Look::primary}}};
  const int pressed = button_rows(ui, dialog.flow, choices);
  if (dialog.end() || pressed >= 0) confirmer.answer(pressed == 1);
}

}  // namespace

void Dialogs::open_glossary(std::string sentence) {
  open_ = Sheet::glossary;
  sentence_ = std::move(sentence);
  is_new_ = true;
}

void Dialogs::draw(Ui& ui, App& app, bool menu_has_tabs) {
  Game& game = app.game;
  MyGames& games = game.my_games();
  Session& session = game.play().session();
  if (const auto& question = game.confirmer().pending())
    return draw_question(ui, game.confirmer(), *question);
  const bool has_ended =
      session.ended_visit() || (game.front() == Mode::play && game.play().ending() == ShoeEnd::shown);
  if (open_ == Sheet::none && !games.is_open() && !games.shows_totals() && !has_ended) return;
  if (pages_.enter([&](Pages& pages) { draw_open(ui, app, pages, menu_has_tabs); })) return;
  if (!draw_waiting_dialog(ui, game.second_download())) return;
  open_ = Sheet::none;
  games.close();
  game.play().dismiss_summary();
  if (session.ended_visit()) session.dismiss_visit();
}

void Dialogs::draw_open(Ui& ui, App& app, Pages& pages, bool menu_has_tabs) {
  Game& game = app.game;
  Session& session = game.play().session();
  if (std::exchange(is_new_, false)) ui.scroll_to("glossary.body", 0);
  if (game.my_games().is_open()) {
    app.models.with<Scorekeeper>([&](Scorekeeper& keeper) { draw_my_games(ui, game, keeper); });
  } else if (game.my_games().shows_totals()) {
    draw_my_play(ui, game.my_games());
  } else if (const auto& visit = session.ended_visit()) {
    if (draw_visit(ui, *visit)) session.dismiss_visit();
  } else if (open_ == Sheet::glossary) {
    if (draw_glossary(ui, sentence_)) open_ = Sheet::none;
  } else if (open_ == Sheet::side_bets) {
    if (pages.side_bets.draw(ui, game)) open_ = Sheet::own_table;
  } else if (open_ == Sheet::menu) {
    open_ = draw_menu(ui, app, menu_has_tabs);
    if (open_ == Sheet::glossary) open_glossary();
  } else if (open_ == Sheet::settings) {
    if (draw_settings(ui, game)) open_ = Sheet::none;
  } else if (open_ == Sheet::tables) {
    open_ = draw_tables(ui, app);
  } else if (open_ == Sheet::own_table) {
    open_ = draw_own_table(ui, game);
  } else if (open_ == Sheet::guests) {
    if (draw_guests_dialog(ui, game.play())) open_ = Sheet::none;
  } else {
    draw_shoe_summary(ui, app, pages.roads_of_shoe);
  }
}

}  // namespace baccarat::ui
