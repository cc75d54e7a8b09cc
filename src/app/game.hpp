#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/clock.hpp"
#include "app/confirmation.hpp"
#include "app/options.hpp"
#include "app/play/play.hpp"
#include "app/preference_store.hpp"
#include "app/saves/my_games.hpp"
#include "app/saves/storage_notice.hpp"
#include "app/second_download.hpp"
#include "app/wording.hpp"
#include "messages/message.hpp"

namespace baccarat {

// What every mode shares: the options, the person's preferences, the game in progress and the way to the
// host.
class Game {
public:
  explicit Game(std::uint64_t entropy);

  // The options and the mode.

  NextOptions& next_options() { return next_options_; }

  // Takes up the next options. True if a mode began, so that the models must start again.
  bool start();
  bool started() const { return started_; }
  const Options& options() const { return options_; }
  Mode mode() const { return options_.game.mode; }
  bool is_in(Mode wanted) const { return mode() == wanted && failure_.empty(); }

  // Replaces the screen with a message that names the attribute, and tells the host page.
  void fail(std::string_view attribute, std::string_view cause);
  const std::string& failure() const { return failure_; }

  // A different seed at each call.
  std::uint64_t fresh_seed();

  // What is on show.

  Tab tab() const { return tab_; }
  void go_to(Tab tab) { tab_ = tab; }

  // The options' mode while it is in its tab, and otherwise the tab's usual one.
  Mode front() const;

  // For a mode that is Shown::over_tab.
  void open_mode(Mode wanted);
  void leave_mode();
  void return_to_mode() { has_left_mode_ = false; }

  Confirmer& confirmer() { return confirmer_; }

  // The person.

  const Preferences& preferences() const { return preferences_.current(); }
  void set_preferences(const Preferences& preferences) { preferences_.choose(preferences); }
  void toggle_sound();
  void take_stored_preferences(std::string text);
  SystemSettings& system() { return system_; }
  Wording& wording() { return wording_; }

  // Remembers it, and asks the host for its catalogue.
  void choose_language(int language);

  // Never ThemeChoice::system.
  ThemeChoice theme() const;

  // The game in progress, which goes on behind every tab.

  Play& play() { return play_; }
  const Play& play() const { return play_; }

  // The table's, which follow the `rules` and `decks` options in every mode.
  const Rules& rules() const { return play_.view().settings.rules; }

  void open_new_table(const std::optional<Settings>& chosen = {});
  void save_record(const Session& session);
  MyGames& my_games() { return my_games_; }
  StorageNotice& storage_notice() { return storage_notice_; }

  // A warning about saving, or nothing.
  std::string notice() const;

  // The host.

  Outbox& outbox() { return outbox_; }
  Clock& clock() { return clock_; }
  SecondDownload& second_download() { return second_download_; }
  void announce(std::string sentence) { outbox_.post(ToHost::announce, "", std::move(sentence)); }
  void sound(Sound sound) { outbox_.post(ToHost::sound, sound); }

  // What is due to the host, less the sounds while muted.
  std::vector<Outgoing> take_messages();

private:
  void ask_for_language();
  void show_failure(std::string_view attribute, std::string_view cause);

  Outbox outbox_;
  Clock clock_;
  SecondDownload second_download_{outbox_};

  Options options_;
  NextOptions next_options_;
  std::optional<GameOptions> running_;  // what the mode began with, unless it has failed since
  bool started_ = false;
  std::string failure_;
  std::uint64_t entropy_;

  Tab tab_ = Tab::play;
  bool has_left_mode_ = false;
  std::optional<Mode> opened_;  // by the person, and not by the options
  Confirmer confirmer_;

  PreferenceStore preferences_{outbox_};
  SystemSettings system_;
  Wording wording_;

  Play play_;
  MyGames my_games_{*this};
  StorageNotice storage_notice_;
  std::string announced_notice_;
};

}  // namespace baccarat
