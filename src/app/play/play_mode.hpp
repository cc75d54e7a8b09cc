#pragma once

#include "app/model.hpp"
#include "app/play/controls.hpp"
#include "app/play/squeezer.hpp"

namespace baccarat {

// The Play tab without its screen: the person's hands on the game in progress, and the dealer's pace.
class PlayMode : public Model {
public:
  using Model::Model;

  // Opens the saved game, or else a new one.
  void start();
  bool receive(const Incoming& message);
  void follow_language() { game_.play().follow_language(); }
  void advance(double now, float elapsed);
  std::optional<double> next_move_in() const;

  Play& play() const { return game_.play(); }
  Controls& controls() { return controls_; }
  Squeezer& squeezer() { return squeezer_; }

private:
  Controls controls_{game_.play()};
  Squeezer squeezer_{game_.play(), game_.outbox()};
};

}  // namespace baccarat
