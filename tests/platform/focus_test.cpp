#include "platform/desktop/focus.hpp"

#include <doctest/doctest.h>

#include "platform/outbox_text.hpp"

using namespace baccarat;
using ui::Role;

namespace {

struct Screen {
  std::vector<ui::Node> nodes = {
      {.role = Role::text, .id = "call"},
      {.role = Role::button, .id = "deal"},
      {.role = Role::slider, .id = "round", .value = 5, .maximum = 50},
      {.role = Role::scroll, .id = "list", .rect = {0, 100, 200, 100}, .maximum = 300},
      {.role = Role::toggle, .id = "sound", .rect = {0, 240, 200, 40}, .parent = 3},
  };
  Focus focus;
  Inbox outbox;

  std::string sent() { return take_as_text(outbox); }

  std::string press(std::string_view key, bool shift = false) {
    focus.press(key, shift, nodes, outbox);
    return sent();
  }
};

}  // namespace

TEST_CASE_FIXTURE(Screen, "Tab goes round the controls and scrolls each into view") {
  CHECK(press("Tab") == "focus-ring:deal:;");
  CHECK(press("Tab") == "focus-ring:round:;");
  CHECK(press("Tab") == "focus-ring:list:;");
  CHECK(press("Tab") == "focus-ring:sound:;value:list:80;");
  CHECK(press("Tab") == "focus-ring:deal:;");
  CHECK(press("Tab", true) == "focus-ring:sound:;value:list:80;");
}

TEST_CASE_FIXTURE(Screen, "A control keeps the keys that it uses and passes on the rest") {
  CHECK(press("Enter") == "key:Enter:;");
  press("Tab");
  CHECK(press("Enter") == "activate:deal:;");
  CHECK(press("ArrowLeft") == "key:ArrowLeft:;");
  press("Tab");
  CHECK(press("ArrowLeft") == "value:round:4;");
  CHECK(press("End") == "value:round:50;");
  press("Tab");
  CHECK(press("End") == "value:list:200;");
  CHECK(press("ArrowUp").empty());
}

TEST_CASE_FIXTURE(Screen, "The focus passes to the control that takes a vanished one's place") {
  press("Tab");
  nodes[1].id = "turn";
  focus.follow(nodes, outbox);
  CHECK(sent() == "focus-ring:turn:;");
  focus.follow({}, outbox);
  CHECK(sent().empty());
}

TEST_CASE_FIXTURE(Screen, "The wheel scrolls only the area under the pointer") {
  scroll_at({50, 50}, 60, nodes, outbox);
  CHECK(sent().empty());
  scroll_at({50, 150}, 600, nodes, outbox);
  CHECK(sent() == "value:list:200;");
}

TEST_CASE_FIXTURE(Screen, "a node that goes leaves the focus to the fallback that it named") {
  nodes[1].focus_fallback = "sound";
  press("Tab");
  nodes[1] = {.role = Role::button, .id = "watch"};
  focus.follow(nodes, outbox);
  CHECK(sent().starts_with("focus-ring:sound:;"));
}
