#pragma once

#include <string>

#include "art/geometry.hpp"

// The accessible tree.
namespace baccarat::ui {

using art::Point;
using art::Rect;

enum class Role {
  text,
  heading,
  image,  // a drawing; the name is its text equivalent
  button,
  toggle,  // a button with aria-pressed
  tab,     // a button with aria-current
  handle,  // a button that is also dragged, so a touch on it never scrolls
  field,   // holds `description`, of at most `maximum` characters; a number if `value` is 1
  slider,  // `value` in 0..`maximum`, spoken as `description`
  group,   // holds other nodes, as do the three below
  navigation,
  dialog,  // modal: while it exists it is the only node at the top level
  scroll,  // scrolls by `value` through content that is `maximum` high
};

// One thing on screen as assistive technology meets it. Widgets add their own node as they draw, so the
// canvas and the DOM cannot disagree. Nodes come in reading order, each after its parent.
struct Node {
  Role role = Role::text;
  std::string id;  // stable between frames, and unique
  std::string name;
  std::string description;
  Rect rect;        // where it is drawn now, in window coordinates, scrolling included
  int parent = -1;  // an index into the same list
  bool disabled = false;
  bool selected = false;
  int value = 0;
  int maximum = 0;
  std::string focus_fallback;  // takes the focus if this node goes, in place of its neighbour

  bool operator==(const Node&) const = default;
};

}  // namespace baccarat::ui
