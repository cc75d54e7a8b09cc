#pragma once

#include <optional>

#include "app/game.hpp"

namespace baccarat {

// scripts/site/split.mjs finds this by name. What can be reached only through it is the second download.
template <class Work>
void behind_gate(const Work& work) {
  work();
}

// Holds something whose code may not have arrived, and is the only way to it. It is made from the Game when
// it is first entered.
template <class T>
class Gate {
public:
  explicit Gate(Game& game) : game_(game) {}

  // Calls work(T&). False, with nothing done, until the second download has arrived.
  template <class Work>
  bool enter(const Work& work) {
    if (game_.second_download().state_ != Rest::arrived) return false;
    const auto inside = [&] { work(held_ ? *held_ : held_.emplace(game_)); };
    // Volatile, so that no optimiser can move the work into its caller.
    void (*const volatile pass)(decltype(inside)&) = behind_gate;
    pass(inside);
    return true;
  }

private:
  Game& game_;
  std::optional<T> held_;
};

}  // namespace baccarat
