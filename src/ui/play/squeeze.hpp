#pragma once

#include <optional>

#include "app/game.hpp"
#include "art/cards.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Handling the cards: a drag bends one, and a tap or a long pull turns it.
class Squeeze {
public:
  // For each face-down card. True if the card is bent, and so left for draw() to put on top of the others.
  bool handle(Ui& ui, Game& game, Side side, int index, CardPose pose);
  void draw(Ui& ui, const Play& play);

private:
  struct Grip {
    Side side = Side::player;
    int index = 0;
    CardPose pose;
    Point start;
    Point pull;
    bool dragged = false;
    bool held = true;
    float spring = 1;  // falls to 0 as a card that was let go lies down again
  };

  void drag(Grip& grip, Point pointer, Play& play);

  std::optional<Grip> grip_;
};

}  // namespace baccarat::ui
