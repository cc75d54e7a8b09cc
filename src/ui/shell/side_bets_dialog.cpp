#include "ui/shell/side_bets_dialog.hpp"

#include "app/play/table_changes.hpp"
#include "odds/odds.hpp"
#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

// True if its pays are to be changed.
bool draw_side_bet(Ui& ui, Rect& flow, Bet bet, double edge, Settings& settings) {
  settings.offered[bet] ^= toggle(ui, flow, key_of("settings.offer.", name(bet)),
                                  tr("settings.offer", with_casino_name(bet)), settings.offered[bet]);
  paragraph(ui, flow, explain_bet(bet, settings.rules, edge, "\n"), {13, ui.theme().muted}, 0);
  return button(ui, flow.cut_top(touch_size, -gap),
                {key_of("settings.pays.", name(bet)), tr("settings.change-pays"),
                 tr("settings.change-pays-name", display(bet)), Look::link});
}

}  // namespace

bool SideBetsDialog::draw(Ui& ui, Game& game) {
  Settings settings = game.play().view().settings;
  if (pays_.is_open()) {
    settings.rules = pays_.draw(ui, settings.rules);
    if (settings != game.play().view().settings) offer_settings(game, settings);
    return false;
  }
  const ByBet<double> edges = house_edges(settings.rules);
  Dialog dialog(ui, "bets", tr("settings.side-bets"), 560);
  Rect& flow = dialog.flow;
  for (const BetGroup& group : search_.draw(ui, flow, "settings.search", settings.rules)) {
    heading(ui, flow, group.title);
    for (const Bet bet : group.bets) {
      if (!game.play().winnable()[bet]) {
        paragraph(ui, flow, tr("settings.cannot-win", display(bet)), {14, ui.theme().muted});
      } else if (draw_side_bet(ui, flow, bet, edges[bet], settings)) {
        pays_.open(bet, settings.rules);
      }
      rule(ui, flow);
    }
  }
  if (settings != game.play().view().settings) offer_settings(game, settings);
  return dialog.end() || game.play().view().dealing;
}

}  // namespace baccarat::ui
