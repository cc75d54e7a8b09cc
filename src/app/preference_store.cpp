#include "app/preference_store.hpp"

#include <utility>

namespace baccarat {

void PreferenceStore::take_stored(std::string text, const Options& options) {
  stored_ = std::move(text);
  if (!has_started_) return;
  const Preferences before = std::exchange(current_, read_preferences(stored_, current_));
  if (options.theme) current_.theme = before.theme;
  if (options.speed) current_.speed = before.speed;
}

bool PreferenceStore::follow(const Options& options, const Options& before) {
  const bool is_first = !std::exchange(has_started_, true);
  if (is_first) current_ = read_preferences(stored_, {.sound = !options.embedded});
  if (options.theme != before.theme) current_.theme = options.theme.value_or(ThemeChoice::system);
  if (options.speed != before.speed) current_.speed = options.speed.value_or(Speed::normal);
  return is_first;
}

void PreferenceStore::choose(const Preferences& preferences) {
  if (preferences == current_) return;
  // A theme or speed that only the address asked for is not this person's choice, so it is not stored.
  const Preferences stored = read_preferences(stored_);
  Preferences chosen = preferences;
  if (preferences.theme == current_.theme) chosen.theme = stored.theme;
  if (preferences.speed == current_.speed) chosen.speed = stored.speed;
  current_ = preferences;
  stored_ = to_text(chosen);
  outbox_.post(ToHost::store, Store::preferences, stored_);
}

void SystemSettings::note(SystemSetting setting, bool on) {
  switch (setting) {
    case SystemSetting::light: is_light = on; break;
    case SystemSetting::more_contrast: wants_contrast = on; break;
    case SystemSetting::reduced_motion: reduced_motion = on; break;
    case SystemSetting::pages: has_pages = on; break;
  }
}

}  // namespace baccarat
