#include "ui/shell/dialogs.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/glossary.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/menu.hpp"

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
  for (const std::string_view term : glossary_terms()) {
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

void move_to_other_table(Play& play) {
  Settings settings = play.view().settings;
  settings.kind = settings.kind == TableKind::big ? TableKind::mini : TableKind::big;
  play.change_settings(settings);
}

bool draw_move(Ui& ui, Play& play) {
  Dialog dialog(ui, "move", tr("move.title"), 420);
  std::string text = tr("move.effect");
  if (const Money owed = play.view().seat(home_seat).owed)
    append_part(text, tr("move.commission", display(owed)));
  paragraph(ui, dialog.flow, text, {15, ui.theme().text});
  const std::array<Button, 2> choices{
      {{"move.stay", tr("move.stay")}, {"move.go", tr("move.go"), {}, Look::primary}}};
  const int pressed = button_rows(ui, dialog.flow, choices);
  if (pressed == 1) move_to_other_table(play);
  return dialog.end() || pressed >= 0;
}

}  // namespace

void Dialogs::change_tables(Play& play) {
  if (play.view().shoe.results.empty()) return move_to_other_table(play);
  open_ = Open::move;
}

void Dialogs::open_glossary(std::string sentence) {
  open_ = Open::glossary;
  sentence_ = std::move(sentence);
  is_new_ = true;
}

void Dialogs::draw(Ui& ui, Game& game, bool menu_has_tabs) {
  Session& session = game.play().session();
  if (std::exchange(is_new_, false)) ui.scroll_to("glossary.body", 0);
  if (const auto& visit = session.ended_visit()) {
    if (draw_visit(ui, *visit)) session.dismiss_visit();
  } else if (open_ == Open::glossary) {
    if (draw_glossary(ui, sentence_)) open_ = Open::none;
  } else if (open_ == Open::move) {
    if (draw_move(ui, game.play())) open_ = Open::none;
  } else if (open_ == Open::menu) {
    const MenuExit exit = draw_menu(ui, game, menu_has_tabs);
    if (exit == MenuExit::closed) open_ = Open::none;
    if (exit == MenuExit::to_glossary) open_glossary();
  }
}

}  // namespace baccarat::ui
