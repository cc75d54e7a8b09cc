#include "ui/shell/side_bets_dialog.hpp"

#include "app/play/table_changes.hpp"
#include "odds/odds.hpp"
#include "text/catalogue.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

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
  for (const Bet bet : bets_of(settings.rules)) {
    if (!is_side_bet(bet)) continue;
    if (bet != Bet::player_pair) rule(ui, flow);
    if (!game.play().winnable()[bet]) {
      paragraph(ui, flow, tr("settings.cannot-win", display(bet)), {14, ui.theme().muted});
      continue;
    }
    settings.offered[bet] ^= toggle(ui, flow, key_of("settings.offer.", name(bet)),
                                    tr("settings.offer", display(bet)), settings.offered[bet]);
    paragraph(ui, flow, explain_bet(bet, settings.rules, edges[bet], "\n"), {13, ui.theme().muted}, 0);
    if (button(ui, flow.cut_top(touch_size),
               {key_of("settings.pays.", name(bet)), tr("settings.change-pays"),
                tr("settings.change-pays-name", display(bet)), Look::link}))
      pays_.open(bet, settings.rules);
    flow.y -= gap;
  }
  if (settings != game.play().view().settings) offer_settings(game, settings);
  return dialog.end() || game.play().view().dealing;
}

}  // namespace baccarat::ui
