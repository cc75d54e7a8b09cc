#include "ui/shell/my_games_dialog.hpp"

#include <string>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

std::string remarks_on(const SavedEntry& entry) {
  std::string text;
  if (entry.current) append_part(text, tr("games.current"));
  if (entry.busy) append_part(text, tr("games.busy"));
  if (entry.damaged) append_part(text, tr("games.damaged-advice"));
  if (!entry.setup.empty()) append_part(text, tr("games.setup", cited(entry.setup)));
  return text;
}

void draw_entry(Ui& ui, Rect& flow, MyGames& games, const SavedEntry& entry) {
  const std::string title = title_of(entry);
  const std::string date = date_of(entry);
  rule(ui, flow);
  heading(ui, flow, title);
  flow.y -= 6;
  paragraph(ui, flow, date, {14, ui.theme().muted}, 4);
  paragraph(ui, flow, remarks_on(entry), {14, ui.theme().muted}, 4);
  flow.cut_top(4);

  const Rect row = flow.cut_top(touch_size, 4);
  const auto offers = [&](int column, const std::string& label, bool enabled) {
    return button(ui, row.column(column, 3, 6),
                  {.id = "games." + std::to_string(column) + "." + entry.id,
                   .label = label,
                   .name = tr("games.deed-on", label, title, date),
                   .enabled = enabled});
  };
  if (offers(0, tr("games.resume"), games.can_resume(entry))) games.resume(entry);
  if (offers(1, tr("games.download"), true)) games.download(entry);
  if (offers(2, tr("games.delete"), !entry.busy)) games.remove(entry);
}

}  // namespace

void draw_my_games(Ui& ui, Game& game) {
  MyGames& games = game.my_games();
  Dialog dialog(ui, "games", tr("games.title"));
  Rect& flow = dialog.flow;
  const bool is_failing = game.storage_notice().failure().has_value();
  paragraph(ui, flow, games.lead(), {15, is_failing ? ui.theme().bad : ui.theme().text}, 12);
  const bool has_table = !game.options().embedded || game.is_in(Mode::play);
  if (has_table && button(ui, flow.cut_top(touch_size, 4), {"games.new", tr("games.new")})) games.new_game();
  for (const SavedEntry& entry : games.entries()) draw_entry(ui, flow, games, entry);
  if (const std::string caveat = games.caveat(); !caveat.empty()) {
    rule(ui, flow);
    paragraph(ui, flow, caveat, {14, ui.theme().muted});
  }
  if (dialog.end()) games.close();
}

}  // namespace baccarat::ui
