#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "table/view.hpp"
#include "ui/kit/ui.hpp"
#include "ui/panels/hands_layout.hpp"

// Draws the two hands as they are dealt.
namespace baccarat::ui {

struct HandsOptions {
  bool finished = false;  // rings the winner's total
  bool is_past = false;   // dims the cards
  BySide<bool> hide_total;
  std::optional<Side> asks_third;  // a question mark where that hand's third card would lie
  std::optional<Side> points_at;   // a ring round that hand
  bool with_captions = false;
  BySide<std::string> captions;
  std::optional<Point> shoe;  // where cards slide from; else from the top right

  // Where a guest has that hand's face-down cards.
  BySide<std::optional<Point>> held_at;

  // Called for each card that lies still and face down. Returns true if it drew the card itself.
  std::function<bool(Side, int index, CardPose)> on_face_down;
};

// The two hands on the felt. Give it what lies there each frame: new cards slide in and flip by themselves.
class HandsPanel {
public:
  void draw(Ui& ui, Rect area, const BySide<HandView>& hands, const HandsOptions& options = {});

  // Shows the next hands as they are, without moving there.
  void snap() { snap_ = true; }

private:
  struct Motion {
    float arrived = 0;
    float turned = 0;
    std::optional<Card> face;
    float away = 0;  // towards `held_at`
    Point held_at;
  };
  using HandMotion = std::array<Motion, Hand::max_size>;

  void move(Ui& ui, const BySide<HandView>& hands);
  void draw_heading(Ui& ui, Rect rect, Side side, const HandView& hand, bool hide_total, bool won);
  void draw_cards(Ui& ui, Side side, const HandPlaces& places, int count, Point shoe,
                  const HandsOptions& options);

  BySide<HandMotion> motion_;
  bool snap_ = true;
};

}  // namespace baccarat::ui
