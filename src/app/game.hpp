#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/message.hpp"
#include "app/options.hpp"
#include "app/play/controls.hpp"

namespace baccarat {

enum class Tab : std::uint8_t { play, learn, odds, replay };

inline constexpr std::array<std::string_view, 4> tab_names{"play", "learn", "odds", "replay"};

// What every screen shares: options, preferences, the game in progress and the way out to the platform.
class Game {
public:
  explicit Game(std::uint64_t entropy);

  // True if the message began a mode, so that the screens must start again.
  bool receive(const Message& message);
  Outbox& outbox() { return outbox_; }

  // What is due to the platform, less the sounds while muted.
  std::vector<Message> take_messages();

  bool started() const { return table_open_; }
  const Options& options() const { return options_; }
  const Preferences& preferences() const { return preferences_; }
  void set_preferences(const Preferences& preferences);

  // Never ThemeChoice::system.
  ThemeChoice theme() const;
  bool reduced_motion() const { return reduced_motion_; }

  Play& play() { return play_; }
  const Play& play() const { return play_; }
  Controls& controls() { return controls_; }
  void save_record();

  // The table's, which follow the `rules` and `decks` options in every mode.
  const Rules& rules() const { return play_.view().settings.rules; }

  // A different seed at each call.
  std::uint64_t fresh_seed();

  Tab tab() const { return tab_; }
  void go_to(Tab tab) { tab_ = tab; }

  void announce(std::string sentence) { outbox_.post("announce", "", std::move(sentence)); }
  void sound(std::string name) { outbox_.post("sound", std::move(name)); }

  // Replaces the screen with a message that names the attribute, and tells the host page.
  void fail(std::string_view attribute, std::string_view cause);
  const std::string& failure() const { return failure_; }

  // A warning about saving, or nothing.
  const std::string& notice() const { return notice_; }
  bool keeps_damaged_save() const { return keeps_damaged_save_; }
  void dismiss_notice() { notice_.clear(); }
  void discard_damaged_save();

private:
  bool start();
  void open_table(bool first);
  void note_storage(std::string_view state);
  void answer(const Message& request);
  std::string state_json() const;

  struct Fault {
    std::string attribute;
    std::string cause;
  };

  Outbox outbox_;
  std::uint64_t entropy_;
  Preferences preferences_;
  Play play_;
  Controls controls_{play_};
  Options options_;
  Options coming_options_;
  std::optional<Fault> coming_fault_;
  std::string stored_preferences_;
  std::string stored_game_;
  bool started_ = false;
  bool table_open_ = false;
  Tab tab_ = Tab::play;
  bool system_is_light_ = false;
  bool system_wants_contrast_ = false;
  bool reduced_motion_ = false;
  std::string failure_;
  std::string notice_;
  bool keeps_damaged_save_ = false;
};

}  // namespace baccarat
