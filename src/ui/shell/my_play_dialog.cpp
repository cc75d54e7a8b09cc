#include "ui/shell/my_play_dialog.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

void draw_account(Ui& ui, Rect& flow, const std::string& title, const BetAccount& account) {
  rule(ui, flow);
  heading(ui, flow, tr("widget.titled", title, tr("my-play.bets", Count(account.count))));
  flow.y -= 6;
  fact(ui, flow, tr("my-play.staked"), display(account.staked));
  fact(ui, flow, tr("my-play.won"), display(account.won));
  fact(ui, flow, tr("my-play.lost"), display(account.lost));
  fact(ui, flow, tr("visit.net"), display_signed(account.net()),
       account.net() < Money{} ? ui.theme().bad : ui.theme().good);
  fact(ui, flow, tr("visit.expected"), display_signed(account.expected()));
}

}  // namespace

void draw_my_play(Ui& ui, MyGames& games) {
  const MyGames::Totals totals = games.totals();
  const TextStyle quiet{14, ui.theme().muted};
  Dialog dialog(ui, "my-play", tr("my-play.title"), 420);
  Rect& flow = dialog.flow;
  BetAccount all;
  for (const auto& [bet, account] : totals.accounts) all += account;
  if (totals.unread > 0) {
    paragraph(ui, flow, tr("my-play.reading"), quiet);
  } else if (all.count == 0) {
    paragraph(ui, flow, tr("my-play.none"), quiet);
  } else {
    paragraph(ui, flow, tr("my-play.games", totals.games), quiet, 4);
    paragraph(ui, flow, tr("my-play.luck"), quiet, 0);
    draw_account(ui, flow, tr("my-play.all"), all);
    for (const auto& [bet, account] : totals.accounts) draw_account(ui, flow, display(bet), account);
  }
  if (totals.damaged > 0) paragraph(ui, flow, tr("my-play.damaged", totals.damaged), quiet);
  if (dialog.end()) games.close();
}

}  // namespace baccarat::ui
