#pragma once

#include <optional>

#include "app/play/play_mode.hpp"
#include "art/cards.hpp"
#include "ui/kit/ui.hpp"
#include "ui/play/table_layout.hpp"

namespace baccarat::ui {

// Handling the cards. The one that is due comes close: a drag bends it, and a tap or a long pull turns it.
class Squeeze {
public:
  // For each face-down card among the hands. True if the card is not to be drawn there.
  bool handle(Ui& ui, PlayMode& mode, Side side, int index, CardPose pose);

  // The close-up, if the layout has one, with its buttons.
  void draw(Ui& ui, PlayMode& mode, const FeltLayout& layout);

  bool press_key(PlayMode& mode, std::string_view key);

private:
  struct Grip {
    Point start;
    bool dragged = false;
  };

  void take_up(std::optional<Squeezer::Held> card, const PlayMode& mode);
  void draw_buttons(Ui& ui, PlayMode& mode, Rect& room, Rect row);
  bool follow_pointer(Ui& ui, PlayMode& mode, CardPose pose, Press press);
  void follow_steps(Ui& ui, PlayMode& mode, CardPose pose);
  void step(PlayMode& mode);

  std::optional<Squeezer::Held> card_;
  std::size_t cards_seen_ = 0;
  std::optional<CardPose> home_;  // its place in the hand
  float nearness_ = 0;
  bool is_rotated_ = false;
  bool lies_sideways_ = false;  // unless rotated, because that suits the room
  float rotation_ = 0;
  std::optional<Grip> grip_;
  Point way_{0, -1};
  float share_ = 0;
};

}  // namespace baccarat::ui
