#pragma once

#include <span>
#include <string>
#include <string_view>

#include "messages/message.hpp"
#include "ui/kit/node.hpp"

namespace baccarat {

// What a browser does for the nodes by itself: Tab order, pressing, sliding and scrolling.
class Focus {
public:
  using Nodes = std::span<const ui::Node>;

  // `key` is named as in KeyboardEvent.key. One that the focused control does not use goes on as `key`.
  void press(std::string_view key, bool shift, Nodes nodes, Inbox& to_game);

  // Does nothing until the keyboard is in use.
  void move_to(std::string_view id, Nodes nodes, Inbox& to_game);

  // Moves the focus if the focused node has gone.
  void follow(Nodes nodes, Inbox& to_game);
  void clear(Inbox& to_game);

private:
  void step(int direction, Nodes nodes, Inbox& to_game);
  void land_on(int index, Nodes nodes, Inbox& to_game);

  std::string id_;
  std::string focus_fallback_;
  int place_ = 0;  // where that node last was in the list
};

// Scrolls the innermost scroll area under `point`.
void scroll_at(ui::Point point, float distance, Focus::Nodes nodes, Inbox& to_game);

}  // namespace baccarat
