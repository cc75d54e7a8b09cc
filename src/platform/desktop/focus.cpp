#include "platform/desktop/focus.hpp"

#include <algorithm>
#include <optional>

namespace baccarat {
namespace {

using ui::Node;
using ui::Role;
using Nodes = Focus::Nodes;

constexpr int scroll_line = 40;

bool is_button(const Node& node) {
  return node.role == Role::button || node.role == Role::toggle || node.role == Role::tab ||
         node.role == Role::handle;
}

int highest_value(const Node& node) {
  return node.role == Role::scroll ? std::max(0, node.maximum - static_cast<int>(node.rect.h)) : node.maximum;
}

bool takes_focus(const Node& node) {
  return is_button(node) || node.role == Role::slider || node.role == Role::field ||
         (node.role == Role::scroll && highest_value(node) > 0);
}

int index_of(std::string_view id, Nodes nodes) {
  const auto found = std::ranges::find(nodes, id, &Node::id);
  return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

const Node* scroll_area_from(int index, Nodes nodes) {
  while (index >= 0 && nodes[index].role != Role::scroll) index = nodes[index].parent;
  return index < 0 ? nullptr : &nodes[index];
}

void shift_value(const Node& node, int change, Inbox& to_game) {
  const int value = std::clamp(node.value + change, 0, highest_value(node));
  if (value != node.value && !node.disabled) to_game.post(ToApp::value, node.id, std::to_string(value));
}

std::optional<int> change_for(std::string_view key, const Node& node) {
  const bool slider = node.role == Role::slider;
  const int line_down = slider ? -1 : scroll_line;
  const int page_down =
      slider ? -std::max(1, node.maximum / 10) : static_cast<int>(node.rect.h) - scroll_line;
  if (key == "ArrowDown" || (slider && key == "ArrowLeft")) return line_down;
  if (key == "ArrowUp" || (slider && key == "ArrowRight")) return -line_down;
  if (key == "PageDown") return page_down;
  if (key == "PageUp") return -page_down;
  if (key == "Home") return -node.maximum;
  if (key == "End") return node.maximum;
  return {};
}

}  // namespace

void Focus::press(std::string_view key, bool shift, Nodes nodes, Inbox& to_game) {
  if (key == "Tab") {
    step(shift ? -1 : 1, nodes, to_game);
    return;
  }
  if (const int index = index_of(id_, nodes); index >= 0) {
    const Node& node = nodes[index];
    if (is_button(node) && (key == "Enter" || key == " ")) {
      to_game.post(ToApp::activate, id_);
      return;
    }
    if (node.role == Role::field) return to_game.post(ToApp::key, std::string(key));
    const Node* movable = node.role == Role::slider ? &node : scroll_area_from(index, nodes);
    if (const auto change = movable != nullptr ? change_for(key, *movable) : std::nullopt) {
      shift_value(*movable, *change, to_game);
      return;
    }
  }
  to_game.post(ToApp::key, std::string(key));
}

void Focus::move_to(std::string_view id, Nodes nodes, Inbox& to_game) {
  const int index = index_of(id, nodes);
  if (!id_.empty() && index >= 0) land_on(index, nodes, to_game);
}

void Focus::follow(Nodes nodes, Inbox& to_game) {
  if (id_.empty()) return;
  if (const int index = index_of(id_, nodes); index >= 0) {
    place_ = index;
    focus_fallback_ = nodes[index].focus_fallback;
    return;
  }
  if (const int focus_fallback = index_of(focus_fallback_, nodes); focus_fallback >= 0) {
    land_on(focus_fallback, nodes, to_game);
    return;
  }
  place_ = std::min(place_, static_cast<int>(nodes.size())) - 1;
  step(1, nodes, to_game);
}

void Focus::clear(Inbox& to_game) {
  if (!std::exchange(id_, {}).empty()) to_game.post(ToApp::focus_ring);
}

void Focus::step(int direction, Nodes nodes, Inbox& to_game) {
  const int count = static_cast<int>(nodes.size());
  int index = id_.empty() ? std::min(-direction, 0) : place_;
  for (int tried = 0; tried < count; ++tried) {
    index = (index + direction + count) % count;
    if (takes_focus(nodes[index])) {
      land_on(index, nodes, to_game);
      return;
    }
  }
}

void Focus::land_on(int index, Nodes nodes, Inbox& to_game) {
  const Node& node = nodes[index];
  id_ = node.id;
  focus_fallback_ = node.focus_fallback;
  place_ = index;
  to_game.post(ToApp::focus_ring, id_);
  if (const Node* area = scroll_area_from(node.parent, nodes)) {
    const float overhang = std::max(node.rect.bottom() - area->rect.bottom(), 0.0F);
    shift_value(*area, static_cast<int>(std::min(node.rect.y - area->rect.y, overhang)), to_game);
  }
}

void scroll_at(ui::Point point, float distance, Nodes nodes, Inbox& to_game) {
  const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [point](const Node& node) {
    return node.role == Role::scroll && node.rect.contains(point);
  });
  if (found != nodes.rend()) shift_value(*found, static_cast<int>(distance), to_game);
}

}  // namespace baccarat
