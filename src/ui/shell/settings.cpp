#include "ui/shell/settings.hpp"

#include "text/language.hpp"
#include "ui/kit/labels.hpp"

namespace baccarat::ui {
namespace {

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

}  // namespace

bool draw_settings(Ui& ui, Game& game) {
  Dialog dialog(ui, "settings", tr("shell.settings"), 560);
  draw_languages(ui, dialog.flow, game);
  draw_preferences(ui, dialog.flow, game);
  return dialog.end();
}

}  // namespace baccarat::ui
