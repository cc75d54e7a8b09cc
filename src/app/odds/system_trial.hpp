#pragma once

#include "app/game.hpp"
#include "app/odds/simulator.hpp"
#include "app/replay/viewer.hpp"

namespace baccarat {

// "Try a system" without its screen: a simulator that plays the viewer's file. The plan stays from one file
// to the next, and the results do not.
class SystemTrial {
public:
  SystemTrial(Game& game, Viewer& viewer);

  void start();

  // Needs an open file. Runs the plan unless its results are there already.
  void open();
  void close();
  bool is_open() const { return is_open_; }

  // Gives way to another file.
  void follow_viewer();

  const std::string& file_name() const { return viewer_.file().name; }

  Simulator simulator;

private:
  Game& game_;
  Viewer& viewer_;
  bool is_open_ = false;
  int reading_ = 0;  // that the results are of
};

}  // namespace baccarat
