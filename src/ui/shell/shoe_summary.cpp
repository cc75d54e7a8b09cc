#include "ui/shell/shoe_summary.hpp"

#include "app/app.hpp"
#include "app/play/highlights.hpp"
#include "app/play/table_changes.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/past_round.hpp"

namespace baccarat::ui {
namespace {

void draw_shoe_result(Ui& ui, Rect& flow, const BetAccount& account) {
  const Theme& theme = ui.theme();
  if (account.count == 0) return paragraph(ui, flow, tr("ending.no-bets"), {14, theme.muted});
  fact(ui, flow, tr("visit.staked"), display(account.staked));
  fact(ui, flow, tr("visit.net"), display_signed(account.net()),
       account.net() < Money{} ? theme.bad : theme.good);
  fact(ui, flow, tr("visit.expected"), display_signed(account.expected()));
  paragraph(ui, flow, tr("ending.luck"), {13, theme.muted});
}

void draw_ways_on(Ui& ui, Rect row, App& app) {
  Game& game = app.game;
  Play& play = game.play();
  const bool can_replay = !game.options().embedded;
  const int count = can_replay ? 3 : 2;
  const bool has_key = game.preferences().letter_keys && (ui.take_key("d") || ui.take_key("D"));
  if (button(ui, row.column(0, count, 6),
             {"ending.next", tr("ending.next"), tr("ending.next-name"), Look::primary}) ||
      has_key)
    play.act({.verb = Verb::shuffle});
  if (can_replay && button(ui, row.column(1, count, 6), {"ending.replay", tr("tab.replay")})) {
    app.models.with<ReplayMode>([](ReplayMode& replay) { replay.viewer.review_game(); });
    game.go_to(Tab::replay);
  }
  if (button(ui, row.column(count - 1, count, 6),
             {"ending.leave", tr("menu.leave"), {}, Look::plain, play.view().seat(home_seat).taken}))
    offer_to_leave(game);
}

}  // namespace

void draw_shoe_summary(Ui& ui, App& app, RoadsPanel& roads) {
  constexpr float least_for_two_columns = 600;
  Play& play = app.game.play();
  const ShoeSummary summary = summary_of_shoe(play.session());
  const auto& results = play.view().shoe.results;
  Dialog dialog(ui, "ending", tr("ending.title", Count(results.size())), 860);
  Rect& flow = dialog.flow;
  const bool is_wide = flow.w >= least_for_two_columns;
  Rect beside = is_wide ? flow.cut_right(flow.w * 0.42F, 2 * gap) : Rect{};
  Rect& words = is_wide ? beside : flow;
  roads.light(summary.key_round);
  roads.draw_picture(ui, flow.cut_top(is_wide ? 176 : 156, gap), results);
  draw_shoe_result(ui, words, summary.account);
  const Rect ways_on = flow.cut_top(touch_size, 12);
  if (summary.key_round) {
    heading(ui, words, tr("ending.key-round", *summary.key_round + 1, display_signed(summary.key_net)), 15);
    draw_past_round(ui, words, play.session().shoe_rounds()[*summary.key_round], true);
  }
  flow.y = std::max(flow.y, words.y);
  // Last, since a new shoe sweeps away all that is drawn above.
  draw_ways_on(ui, ways_on, app);
  if (dialog.end()) play.dismiss_summary();
}

}  // namespace baccarat::ui
