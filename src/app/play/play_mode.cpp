#include "app/play/play_mode.hpp"

#include <algorithm>

namespace baccarat {

void PlayMode::start() {
  game_.open_new_table();
  game_.my_games().start();
}

bool PlayMode::receive(const Incoming& message) {
  switch (message.topic) {
    case ToApp::saved_list: game_.my_games().take_list(message); return true;
    case ToApp::saved_text:
    case ToApp::saved_unreadable: game_.my_games().take_text(message); return true;
    default: return false;
  }
}

void PlayMode::advance(double /*now*/, float elapsed) {
  game_.my_games().advance(elapsed);
  if (game_.my_games().dealer_wait() <= 0) play().advance(elapsed);
}

std::optional<double> PlayMode::next_move_in() const {
  const std::optional<double> seconds = play().next_move_in();
  if (!seconds) return std::nullopt;
  return std::max<double>(*seconds, game_.my_games().dealer_wait());
}

}  // namespace baccarat
