#pragma once

#include <string>

#include "app/options.hpp"
#include "messages/message.hpp"

namespace baccarat {

// The preferences in force: those that the person has stored, under any theme or speed that the options set.
class PreferenceStore {
public:
  explicit PreferenceStore(Outbox& outbox) : outbox_(outbox) {}

  const Preferences& current() const { return current_; }

  // Before the first start, and whenever another tab changes them.
  void take_stored(std::string text, const Options& options);

  // At each start. True at the first, when what was stored comes into force.
  bool follow(const Options& options, const Options& before);

  void choose(const Preferences& preferences);

private:
  Outbox& outbox_;
  Preferences current_;
  std::string stored_;
  bool has_started_ = false;
};

// What the host has said of the person's system.
struct SystemSettings {
  void note(SystemSetting setting, bool on);

  bool is_light = false;
  bool wants_contrast = false;
  bool reduced_motion = false;
  bool has_pages = false;
};

}  // namespace baccarat
