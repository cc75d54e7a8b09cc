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

struct Listing {
  std::string id;
  std::string title;
  std::string date;
  std::string remarks;
  std::string opens;  // the label of its first button
  bool can_open = true;
  bool can_delete = true;
};

enum class ListingButton : std::uint8_t { open, download, remove, none };

ListingButton draw_listing(Ui& ui, Rect& flow, const Listing& item) {
  rule(ui, flow);
  heading(ui, flow, item.title);
  flow.y -= 6;
  paragraph(ui, flow, item.date, {14, ui.theme().muted}, 4);
  paragraph(ui, flow, item.remarks, {14, ui.theme().muted}, 4);
  flow.cut_top(4);

  const Rect row = flow.cut_top(touch_size, 4);
  ListingButton pressed = ListingButton::none;
  const auto offer = [&](ListingButton which, const std::string& label, bool enabled) {
    const int column = static_cast<int>(which);
    const Button spec{.id = "games." + std::to_string(column) + "." + item.id,
                      .label = label,
                      .name = tr("games.deed-on", label, item.title, item.date),
                      .enabled = enabled};
    if (button(ui, row.column(column, 3, 6), spec)) pressed = which;
  };
  offer(ListingButton::open, item.opens, item.can_open);
  offer(ListingButton::download, tr("games.download"), true);
  offer(ListingButton::remove, tr("games.delete"), item.can_delete);
  return pressed;
}

void draw_entry(Ui& ui, Rect& flow, MyGames& games, const SavedEntry& entry) {
  const ListingButton which = draw_listing(ui, flow,
                                           {entry.id, title_of(entry), date_of(entry), remarks_on(entry),
                                            tr("games.resume"), games.can_resume(entry), !entry.busy});
  if (which == ListingButton::open) games.resume(entry);
  if (which == ListingButton::download) games.download(entry);
  if (which == ListingButton::remove) games.remove(entry);
}

void draw_scorecard(Ui& ui, Rect& flow, Game& game, Scorekeeper& keeper, const Scorecard& card) {
  const bool is_sound = card.damaged.empty();
  const std::string rounds = tr("score.rounds", Count(card.rounds.size()));
  const std::string title =
      tr("widget.titled", tr("shell.scorecard"), card.name.empty() ? rounds : card.name);
  const bool can_open = is_sound && (!game.options().embedded || game.is_in(Mode::score));
  const ListingButton which =
      draw_listing(ui, flow,
                   {card.id, is_sound ? title : title_of(card), date_text(card.begun_at),
                    card.name.empty() ? "" : rounds, tr("score.open"), can_open});
  if (which == ListingButton::download) keeper.download(card);
  if (which == ListingButton::remove) keeper.remove(card);
  if (which != ListingButton::open) return;
  keeper.open(card.id);
  game.my_games().close();
}

}  // namespace

void draw_my_games(Ui& ui, Game& game, Scorekeeper& keeper) {
  MyGames& games = game.my_games();
  std::vector<Scorecard> cards(keeper.saved().rbegin(), keeper.saved().rend());
  std::erase_if(cards, [](const Scorecard& card) { return card.is_blank() && card.damaged.empty(); });
  Dialog dialog(ui, "games", tr("games.title"));
  Rect& flow = dialog.flow;
  const bool is_failing = game.storage_notice().failure().has_value();
  if (is_failing || games.has_entries() || cards.empty())
    paragraph(ui, flow, games.lead(), {15, is_failing ? ui.theme().bad : ui.theme().text}, 12);
  if (!game.options().embedded || game.is_in(Mode::play)) {
    const Rect row = flow.cut_top(touch_size, 4);
    if (button(ui, row.column(0, 2, 6), {"games.new", tr("games.new")})) games.new_game();
    if (button(ui, row.column(1, 2, 6), {"games.my-play", tr("my-play.title")})) games.open_totals();
  }
  // The kind that the person came from is first.
  for (const bool scorecards : {game.tab() == Tab::score, game.tab() != Tab::score}) {
    for (const Scorecard& card : scorecards ? cards : std::vector<Scorecard>())
      draw_scorecard(ui, flow, game, keeper, card);
    for (const SavedEntry& entry : scorecards ? std::vector<SavedEntry>() : games.entries())
      draw_entry(ui, flow, games, entry);
  }
  if (const std::string caveat = games.caveat(); !caveat.empty()) {
    rule(ui, flow);
    paragraph(ui, flow, caveat, {14, ui.theme().muted});
  }
  if (dialog.end()) games.close();
}

}  // namespace baccarat::ui
