#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game.hpp"
#include "app/models.hpp"
#include "app/requests.hpp"

namespace baccarat {

// The whole application with no screen. It gives each message to the Game, or to the model that it is for.
class App {
public:
  explicit App(std::uint64_t entropy) : game(entropy) {}
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void receive(const Incoming& message);
  std::vector<Outgoing> take_messages();

  // Lets time pass. `now` is in seconds from any start, and `elapsed` leaves out time spent idle.
  void advance(double now, float elapsed);

  // Seconds until something happens unprompted.
  std::optional<double> next_move_in();

  // Counts the times that a mode has begun, so that a screen knows when to start afresh.
  int starts() const { return starts_; }

  Game game;
  Models models{game};

private:
  void start();
  bool offer(const Incoming& message);
  void offer_or_keep(const Incoming& message);
  void take_stored(const Incoming& message);
  void join_stores(const Incoming& message);
  void take_rest(const Incoming& message);

  // Where the person is, for the browser's Back: a tab, such as `odds`, or something open in one, such as
  // `learn/naturals`. A place that means nothing changes nothing.
  std::string place();
  void go_to(std::string_view wanted);

  Gate<Requests> requests_{game};
  int starts_ = 0;
  std::vector<Incoming> kept_;  // for models that have not arrived
  std::string posted_place_;
};

}  // namespace baccarat
