#pragma once

#include <string>

#include "app/game.hpp"
#include "app/replay/moment.hpp"

namespace baccarat {

// Moves through a timeline by card or by round, or at the dealer's pace. The timeline must have rounds.
class Playback {
public:
  Playback(Game& game, const history::Timeline& timeline) : game_(game), timeline_(timeline) {}

  // The timeline has been replaced: by another file, or by the same rounds checked another way.
  void begin_at(int index);
  void keep_place();

  const Moment& moment() const { return moment_; }
  std::string place() const;
  bool at_start() const { return moment_.index == 0 && moment_.cards == 0; }
  bool at_end() const { return moment_.index + 1 == timeline_.rounds() && moment_.finished; }
  void step_card(int direction);
  void step_round(int direction);

  // Shows the round finished. A slider says its own value, and so needs no announcement.
  void go_to(int index, bool announces = true);

  bool playing() const { return playing_; }
  void set_playing(bool playing);
  void advance(double seconds);
  double next_move_in() const { return wait_; }

private:
  void show(int index, int cards, bool announces);
  void tell_round();
  void announce(const Moment& before);

  Game& game_;
  const history::Timeline& timeline_;
  Moment moment_;
  bool has_moved_ = false;
  bool playing_ = false;
  double wait_ = 0;
};

}  // namespace baccarat
