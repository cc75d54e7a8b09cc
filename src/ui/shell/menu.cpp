#include "ui/shell/menu.hpp"

#include <array>

#include "app/play/houses.hpp"
#include "app/play/table_changes.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/labels.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

struct Limits {
  int minimum;
  int maximum;
};

constexpr std::array<Limits, 4> usual_limits{{{1, 100}, {5, 500}, {25, 5000}, {100, 25000}}};

// A choice among the values of an enum.
template <class T>
void choose(Ui& ui, Rect& flow, const Labelled& title, const std::vector<std::string>& labels, T& value) {
  const int chosen = choice(ui, flow, title.id, title.label, labels, static_cast<int>(value));
  if (chosen >= 0) value = static_cast<T>(chosen);
}

void flip(Ui& ui, Rect& flow, const Labelled& title, bool& value) {
  value ^= toggle(ui, flow, title.id, title.label, value);
}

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
  choose(ui, flow, labelled("settings.rules"), labels_of("rule-set.", rule_set_names), rules.set);
  paragraph(ui, flow, tr("settings.banker-pays", pays_text(Bet::banker, rules)), {13, ui.theme().muted});
  int& commission = rules.commission_basis_points;
  if (rules.set == RuleSet::standard) {
    commission += commission_step * stepper(ui, flow, "settings.commission", tr("settings.commission"),
                                            commission_percent(rules), commission >= commission_step,
                                            commission < highest_commission);
  }
  rules.decks += stepper(ui, flow, "settings.decks", tr("settings.decks"), std::to_string(rules.decks),
                         rules.decks > 1, rules.decks < max_decks);
  const std::array pays{tr("pays.one", 8), tr("pays.one", 9)};
  if (const int chosen = choice(ui, flow, "settings.tie", tr("settings.tie"), pays, rules.tie_pays - 8);
      chosen >= 0) {
    rules.tie_pays = 8 + chosen;
  }
}

void draw_houses(Ui& ui, Rect& flow, Settings& settings) {
  int current = -1;
  for (int house = 0; std::cmp_less(house, house_names.size()); ++house) {
    if (as_in(static_cast<House>(house), settings) == settings) current = house;
  }
  const int chosen =
      choice(ui, flow, "settings.house", tr("settings.house"), labels_of("house.", house_names), current);
  if (chosen >= 0) settings = as_in(static_cast<House>(chosen), settings);
}

void draw_cut(Ui& ui, Rect& flow, Settings& settings) {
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

MenuExit draw_table_settings(Ui& ui, Rect& flow, Game& game) {
  const View& view = game.play().view();
  heading(ui, flow, tr("settings.table-heading"));
  if (view.dealing) {
    paragraph(ui, flow, tr("settings.wait"), {14, ui.theme().muted});
    return MenuExit::none;
  }
  Settings settings = view.settings;
  choose(ui, flow, labelled("settings.table"), labels_of("table-kind.", table_kind_names), settings.kind);
  draw_houses(ui, flow, settings);
  if (settings.kind == TableKind::mini) flip(ui, flow, labelled("settings.squeeze"), settings.squeeze);
  const bool wants_side_bets = draw_side_bets(ui, flow, game.play().on_offer());
  draw_rules(ui, flow, settings.rules);
  draw_limits(ui, flow, settings);
  draw_cut(ui, flow, settings);
  paragraph(ui, flow, tr("settings.effect"), {13, ui.theme().muted});
  if (settings != view.settings) offer_settings(game, settings);
  return wants_side_bets ? MenuExit::to_side_bets : MenuExit::none;
}

// An embedded table speaks its page's language.
void draw_languages(Ui& ui, Rect& flow, Game& game) {
  if (game.options().embedded) return;
  std::vector<std::string> names;
  names.reserve(languages.size());
  for (const Language& language : languages) names.emplace_back(language.name);
  const int chosen = choice(ui, flow, "settings.language", tr("settings.language"), names,
                            game.wording().language().value_or(-1));
  if (chosen >= 0) game.choose_language(chosen);
  rule(ui, flow);
}

void draw_preferences(Ui& ui, Rect& flow, Game& game) {
  Preferences preferences = game.preferences();
  heading(ui, flow, tr("settings.look-heading"));
  choose(ui, flow, labelled("settings.speed"), labels_of("speed.", speed_names), preferences.speed);
  choose(ui, flow, labelled("settings.theme"), labels_of("theme.", theme_names), preferences.theme);
  flip(ui, flow, labelled("settings.sound"), preferences.sound);
  flip(ui, flow, labelled("settings.win-bar"), preferences.win_bar);
  flip(ui, flow, labelled("settings.letter-keys"), preferences.letter_keys);
  paragraph(ui, flow, tr("settings.keys"), {13, ui.theme().muted});
  game.set_preferences(preferences);
}

MenuExit draw_actions(Ui& ui, Rect& flow, Game& game, Controls& controls) {
  const auto allows = [&game](Verb verb) { return !game.play().session().table().check({.verb = verb}); };
  const bool idle = !game.play().view().dealing;
  const bool has_no_bet = idle && !total(game.play().view().seat(home_seat).bets);
  const std::array<Button, 7> actions{
      {{"menu.save", tr("shell.save")},
       {"menu.buy", tr("menu.buy"), {}, Look::plain, idle},
       {"menu.shuffle", tr("action.new-shoe"), {}, Look::plain, idle},
       {"menu.leave", tr("menu.leave"), {}, Look::plain, allows(Verb::leave)},
       {"menu.glossary", tr("shell.glossary")},
       {"menu.free-hands", tr("action.free-hands"), {}, Look::plain, has_no_bet},
       {"menu.my-play", tr("my-play.title")}}};
  switch (button_rows(ui, flow, actions)) {
    case 0: game.save_record(game.play().session()); return MenuExit::none;
    case 1:
      controls.open_cash();
      game.go_to(Tab::play);
      break;
    case 2: offer_new_shoe(game); break;
    case 3: offer_to_leave(game); break;
    case 4: return MenuExit::to_glossary;
    case 5:
      game.go_to(Tab::play);
      controls.perform(Intent::free_hands);
      break;
    case 6: game.my_games().open_totals(); break;
    default: return MenuExit::none;
  }
  return MenuExit::closed;
}

// True if either was pressed.
bool draw_game_actions(Ui& ui, Rect& flow, MyGames& games) {
  if (!games.has_store()) return false;
  const std::array<Button, 2> actions{
      {{"menu.new-game", tr("games.new")}, {"menu.games", tr("games.title")}}};
  const int pressed = button_rows(ui, flow, actions);
  flow.y -= gap;
  if (pressed == 0) games.new_game();
  if (pressed == 1) games.open();
  return pressed >= 0;
}

void draw_pages(Ui& ui, Rect& flow, Game& game) {
  if (!game.system().has_pages) return;
  rule(ui, flow);
  const std::array<Button, 2> pages{{{"menu.rules", tr("menu.rules"), {}, Look::link},
                                     {"menu.builder", tr("menu.builder"), {}, Look::link}}};
  if (const int pressed = button_rows(ui, flow, pages); pressed >= 0)
    game.outbox().post(ToHost::open_page, pressed == 0 ? "rules.html" : "builder.html");
}

}  // namespace

MenuExit draw_menu(Ui& ui, Game& game, Controls& controls, bool with_tabs) {
  Dialog dialog(ui, "menu", tr(with_tabs ? "shell.menu" : "shell.settings"), 560);
  Rect& flow = dialog.flow;
  const Tab before = game.tab();
  Tab tab = before;
  if (with_tabs) choose(ui, flow, labelled("menu.go-to"), labels_of("tab.", tab_names), tab);
  game.go_to(tab);
  const bool leaves = draw_game_actions(ui, flow, game.my_games());
  MenuExit exit = draw_actions(ui, flow, game, controls);
  rule(ui, flow);
  draw_languages(ui, flow, game);
  exit = std::max(exit, draw_table_settings(ui, flow, game));
  rule(ui, flow);
  draw_preferences(ui, flow, game);
  draw_pages(ui, flow, game);
  return dialog.end() || leaves || tab != before ? MenuExit::closed : exit;
}

}  // namespace baccarat::ui
