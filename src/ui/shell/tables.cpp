#include "ui/shell/tables.hpp"

#include "app/app.hpp"
#include "app/play/houses.hpp"
#include "app/play/table_changes.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

struct TableRow {
  std::string id;
  std::string title;
  std::string about;
  bool enabled = true;
  bool is_here = false;
  std::string name;  // if it should say more than the title
};

// Rows one under another, or two abreast where a phone lies on its side.
class TableList {
public:
  TableList(Ui& ui, Rect& flow) : ui_(ui), flow_(flow), columns_(flow.w > 500 ? 2 : 1) {}

  // True if it was pressed.
  bool add(const TableRow& row) {
    constexpr float spacing = 5;
    if (count_ % columns_ == 0) line_ = flow_.cut_top(60, spacing);
    const Rect rect = line_.column(count_++ % columns_, columns_, spacing);
    const Theme& theme = ui_.theme();
    const Press press = ui_.control({.role = Role::tab,
                                     .id = row.id,
                                     .name = row.name.empty() ? row.title : row.name,
                                     .description = row.about,
                                     .rect = rect,
                                     .disabled = !row.enabled,
                                     .selected = row.is_here});
    const auto since = ui_.paint.start();
    ui_.paint.fill(rect, mix(theme.raised, theme.text, press.hovered ? 0.09F : 0), panel_radius);
    ui_.paint.outline(rect, row.is_here ? theme.accent_text : theme.line, panel_radius, row.is_here ? 2 : 1);
    Rect words = rect.inset(12, 3).moved(0, 2);
    ui_.paint.text(words.cut_top(26, -4), row.title, {15, theme.text, true});
    ui_.paint.fitted_lines(words, row.about, {13, theme.muted});
    if (!row.enabled) ui_.paint.fade(since, 0.42F);
    was_pressed_ |= press.clicked;
    return press.clicked;
  }

  bool was_pressed() const { return was_pressed_; }

private:
  Ui& ui_;
  Rect& flow_;
  int columns_;
  int count_ = 0;
  Rect line_;
  bool was_pressed_ = false;
};

TableRow carry_on_row(const View& view) {
  const auto house = house_of(view.settings);
  const std::string table = house ? tr(key_of("house.", house_names[static_cast<std::size_t>(*house)]))
                                  : tr(key_of("table-kind.", name(view.settings.kind)));
  return {"tables.carry-on", tr("widget.titled", tr("tables.carry-on"), table),
          tr("games.rounds", Count(view.rounds), display(view.seat(home_seat).worth()))};
}

}  // namespace

Sheet draw_tables(Ui& ui, App& app) {
  Game& game = app.game;
  const View& view = game.play().view();
  const bool can_move = !view.dealing;
  const bool is_in_tournament = game.front() == Mode::tournament;
  const auto house_here = house_of(view.settings);
  Dialog dialog(ui, "tables", tr("shell.tables"), ui.window().h < 600 ? 740 : 440);
  if (!can_move) paragraph(ui, dialog.flow, tr("settings.wait"), {14, ui.theme().muted});
  TableList list(ui, dialog.flow);
  if (view.dealing || (game.play().session().is_kept() && game.front() != Mode::play))
    list.add(carry_on_row(view));
  for (const TableKind kind : {TableKind::mini, TableKind::big}) {
    const bool is_here = !house_here && kind == view.settings.kind;
    if (list.add({key_of("tables.", name(kind)), tr(key_of("table-kind.", name(kind))),
                  tr(key_of("about-table.", name(kind))), can_move, is_here && !is_in_tournament,
                  is_here ? "" : tr(key_of("go-to-table.", name(kind)))}))
      offer_table(game, kind);
  }
  bool wants_tournament = false;
  if (!game.options().embedded) {
    app.models.with<TournamentMode>([&](TournamentMode& mode) {
      std::string about = tr("tables.about-tournament");
      append_part(about, mode.best_text());
      wants_tournament = list.add({"tables.tournament", tr("heat.title"), about, true, is_in_tournament});
      if (wants_tournament) mode.open();
    });
  }
  for (std::size_t i = 0; i < house_names.size(); ++i) {
    const auto house = static_cast<House>(i);
    const std::string title = tr(key_of("house.", house_names[i]));
    if (list.add({key_of("tables.", house_names[i]), title, tr(key_of("about-table.", house_names[i])),
                  can_move, house == house_here && !is_in_tournament,
                  tr("widget.titled", title, tr("settings.house"))}) &&
        house != house_here)
      offer_settings(game, as_in(house, view.settings));
  }
  const bool wants_own = list.add({"tables.own", tr("tables.own"), tr("tables.about-own"), can_move});
  if (list.was_pressed() && !wants_tournament) return_to_table(game);
  if (dialog.end() || (list.was_pressed() && !wants_own)) return Sheet::none;
  return wants_own ? Sheet::own_table : Sheet::tables;
}

}  // namespace baccarat::ui
