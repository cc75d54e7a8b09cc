#include "ui/shell/own_table.hpp"

#include <array>

#include "app/play/table_changes.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/labels.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/rule_controls.hpp"

namespace baccarat::ui {
namespace {

struct Limits {
  int minimum;
  int maximum;
};

constexpr std::array<Limits, 4> usual_limits{{{1, 100}, {5, 500}, {25, 5000}, {100, 25000}}};

void draw_limits(Ui& ui, Rect& flow, Settings& settings) {
  std::vector<std::string> labels;
  int current = -1;
  for (const auto [minimum, maximum] : usual_limits) {
    if (settings.minimum == Money::whole(minimum) && settings.maximum == Money::whole(maximum))
      current = static_cast<int>(labels.size());
    labels.push_back(tr("settings.range", minimum, Count(maximum)));
  }
  const int chosen = choice(ui, flow, "settings.limits", tr("settings.limits"), labels, current);
  if (chosen < 0) return;
  settings.minimum = Money::whole(usual_limits[chosen].minimum);
  settings.maximum = Money::whole(usual_limits[chosen].maximum);
}

void draw_rules(Ui& ui, Rect& flow, Rules& rules) {
  constexpr int commission_step = 50;
  constexpr int highest_commission = 1000;
  rules.set = choose_rule_set(ui, flow, "settings.rules", tr("settings.rules"), rules.set);
  paragraph(ui, flow, tr("settings.banker-pays", pays_text(Bet::banker, rules)), {13, ui.theme().muted});
  int& commission = rules.commission_basis_points;
  if (rules.set == RuleSet::standard) {
    commission += commission_step * stepper(ui, flow, "settings.commission", tr("settings.commission"),
                                            commission_percent(rules), commission >= commission_step,
                                            commission < highest_commission);
  }
  rules.decks = step_decks(ui, flow, "settings.decks", tr("settings.decks"), rules.decks);
  rules.tie_pays = step_tie_pays(ui, flow, "settings.tie", rules.tie_pays);
}

void draw_cut_place(Ui& ui, Rect& flow, Settings& settings) {
  static constexpr std::array places{cards_behind_cut, 16, 20, 26, 39, 52, 78, 104, 156, deepest_cut};
  const int now = settings.cut_in_shoe();
  const auto deeper = std::ranges::upper_bound(places, now);
  const bool can_raise = deeper != places.end() && *deeper <= settings.rules.decks * cards_per_deck / 2;
  const int change =
      stepper(ui, flow, "settings.cut", tr("settings.cut"), std::to_string(now), now > places[0], can_raise);
  if (change != 0) settings.cut = change > 0 ? *deeper : *(std::ranges::lower_bound(places, now) - 1);
}

// True if the person wants to change them.
bool draw_side_bets(Ui& ui, Rect& flow, const Settings& on_offer) {
  std::vector<std::string> names;
  for (const Bet bet : bets_of(on_offer.rules)) {
    if (is_side_bet(bet) && on_offer.offered[bet]) names.push_back(display(bet));
  }
  const bool pressed = button(ui, flow.cut_top(touch_size, 6), {"settings.bets", tr("settings.bets")});
  paragraph(ui, flow, names.empty() ? tr("settings.none-offered") : tr("settings.offered", all_of(names)),
            {13, ui.theme().muted});
  return pressed;
}

}  // namespace

Sheet draw_own_table(Ui& ui, Game& game) {
  const View& view = game.play().view();
  Dialog dialog(ui, "own-table", tr("tables.own"), 560);
  Rect& flow = dialog.flow;
  Settings settings = view.settings;
  choose(ui, flow, labelled("settings.table"), labels_of("table-kind.", table_kind_names), settings.kind);
  if (settings.kind == TableKind::mini) flip(ui, flow, labelled("settings.squeeze"), settings.squeeze);
  const bool wants_side_bets = draw_side_bets(ui, flow, game.play().on_offer());
  draw_rules(ui, flow, settings.rules);
  draw_limits(ui, flow, settings);
  draw_cut_place(ui, flow, settings);
  paragraph(ui, flow, tr("settings.effect"), {13, ui.theme().muted});
  if (settings != view.settings) offer_settings(game, settings);
  if (dialog.end() || view.dealing) return Sheet::none;
  return wants_side_bets ? Sheet::side_bets : Sheet::own_table;
}

}  // namespace baccarat::ui
