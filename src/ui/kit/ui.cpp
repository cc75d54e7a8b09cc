#include "ui/kit/ui.hpp"

#include <imgui.h>

#include <cassert>
#include <functional>
#include <limits>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::ui {
namespace {

constexpr float endless = 1e6F;

// Past a laptop's or a small tablet's size there is room to spare, so the picture grows instead.
float scale_for(ImVec2 size) {
  const float fit =
      size.x >= size.y ? std::min(size.x / 1280, size.y / 800) : std::min(size.x / 660, size.y / 940);
  return std::max(1.0F, std::floor(fit * 8) / 8);
}

Rect overlap(Rect a, Rect b) {
  const float x = std::max(a.x, b.x);
  const float y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

}  // namespace

bool Ui::receive(const Incoming& message) {
  // A job ends when it likes.
  if (message.topic != ToApp::job_progress && message.topic != ToApp::job_done) guard_.note_input();
  if (message.topic == ToApp::focus_ring) {
    focus_ring_ = message.name;
    editing_.clear();
    return true;
  }
  const bool types = message.topic == ToApp::typed || (message.topic == ToApp::paste && !editing_.empty());
  if (!types && message.topic != ToApp::activate && message.topic != ToApp::key &&
      message.topic != ToApp::value)
    return false;
  // A page sends a field's text itself, and keeps its keys.
  if (message.topic == ToApp::typed) editing_.clear();
  const auto scroll = std::ranges::find(scrolls_, message.name, &Scroll::id);
  if (message.topic == ToApp::value && scroll != scrolls_.end()) {
    scroll->offset =
        static_cast<float>(parse_int(message.body, 0, std::numeric_limits<int>::max()).value_or(0)) / scale_;
  } else {
    input_.push_back(message);
  }
  return true;
}

// One input a frame, so that each meets the screen as the one before left it.
void Ui::take_input() {
  activated_.clear();
  key_.clear();
  moved_slider_.clear();
  typed_.reset();
  if (!std::exchange(met_editing_, false)) editing_.clear();
  if (input_.empty()) return;
  const Incoming& next = input_.front();
  if (next.topic == ToApp::typed || next.topic == ToApp::paste) {
    typed_ = next;
  } else {
    (next.topic == ToApp::key ? key_ : next.topic == ToApp::value ? moved_slider_ : activated_) = next.name;
  }
  slider_value_ = parse_int(next.body, 0, std::numeric_limits<int>::max()).value_or(0);
  input_.erase(input_.begin());
  guard_.note_input();
  wake_in(0);
}

Rect Ui::begin_frame(double now, const Theme& theme, float pace) {
  constexpr double longest_step = 0.25;
  elapsed_ = wake_in_ ? static_cast<float>(std::min(now - now_, *wake_in_ + longest_step)) : 0;
  now_ = now;
  theme_ = theme;
  pace_ = pace;
  wake_in_.reset();
  had_dialog_ = std::exchange(has_dialog_, false);
  take_input();
  guard_.begin_frame(now);

  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseClicked[0]) held_meaning_.reset();
  if (io.MouseClicked[0]) editing_.clear();
  scale_ = scale_for(io.DisplaySize);
  window_ = {0, 0, io.DisplaySize.x / scale_, io.DisplaySize.y / scale_};
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_WindowBg] = ImColor(theme.background.packed);  // the renderers clear to it
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("table", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoSavedSettings);
  paint.begin_frame(ImGui::GetWindowDrawList(), scale_ * io.DisplayFramebufferScale.x);
  paint.list().PushClipRect({0, 0}, {window_.w + 1, window_.h + 1});
  nodes_.clear();
  open_ = {{-1, window_}};
  return window_;
}

void Ui::end_frame() {
  assert(open_.size() == 1);  // the window: every group has ended
  if (has_dialog_) keep_only_dialog();
  if (has_dialog_ != had_dialog_) wake_in(0);
  for (Node& node : nodes_) {
    if (node.id == focus_ring_) paint.outline(node.rect.inset(-2), theme_.text, 12, 3);
    node.rect = scaled(node.rect);
  }
  paint.list().PopClipRect();
  if (scale_ != 1) apply_scale();
  ImGui::End();
}

void Ui::keep_only_dialog() {
  nodes_.resize(dialog_end_);
  nodes_.erase(nodes_.begin(), nodes_.begin() + dialog_first_);
  for (Node& node : nodes_) node.parent = std::max(node.parent - dialog_first_, -1);
}

void Ui::apply_scale() {
  paint.transform({}, {}, 0, {scale_, scale_});
  for (ImDrawCmd& command : paint.list().CmdBuffer) {
    ImVec4& clip = command.ClipRect;
    clip = {clip.x * scale_, clip.y * scale_, clip.z * scale_, clip.w * scale_};
  }
}

Point Ui::pointer() const { return {ImGui::GetIO().MousePos.x / scale_, ImGui::GetIO().MousePos.y / scale_}; }

void Ui::wake_in(double seconds) { wake_in_ = std::min(seconds, wake_in_.value_or(seconds)); }

void Ui::approach(float& value, float target, float seconds_per_unit) {
  constexpr float longest_step = 0.1F;  // an animation that starts after a pause must not jump to its end
  const float step = pace_ > 0 ? std::min(elapsed_, longest_step) / (seconds_per_unit * pace_) : endless;
  value = std::abs(target - value) <= step ? target : value + (target > value ? step : -step);
  if (value != target) wake_in(0);
}

int Ui::add(Node node) {
  node.parent = open_.back().node;
  nodes_.push_back(std::move(node));
  return static_cast<int>(nodes_.size()) - 1;
}

Press Ui::pointer_press(const std::string& id, PressGuard::Control control) {
  const Rect place = scaled(control.rect);
  ImGui::SetCursorScreenPos({place.x, place.y});
  const bool released = ImGui::InvisibleButton(id.c_str(), {place.w, place.h});
  if (ImGui::IsItemActivated() && guard_.is_open(control, pointer(), press_time_))
    held_meaning_ = control.meaning;
  const bool is_meant = held_meaning_ == control.meaning;
  Press press{.clicked = released && is_meant,
              .hovered = ImGui::IsItemHovered() && guard_.is_open(control, pointer(), now_),
              .held = ImGui::IsItemActive() && is_meant};
  press.by_pointer = press.clicked || press.held;
  if (press.clicked) guard_.note_click(control);
  return press;
}

Press Ui::control(Node node, std::string_view meaning) {
  const std::hash<std::string_view> hash;
  const PressGuard::Control control{hash(node.id) ^ hash(meaning) * 31,
                                    overlap(node.rect, open_.back().clip)};
  const bool is_reachable = control.rect.w >= 1 && control.rect.h >= 1;
  if (is_reachable) guard_.meet(control);
  Press press;
  if (!node.disabled && !is_inert()) {
    if (is_reachable) press = pointer_press(node.id, control);
    // It lights up under the pointer when it opens.
    if (const auto closed_for = guard_.wait_for(control)) wake_in(*closed_for);
    if (activated_ == node.id) {
      press.clicked = true;
      activated_.clear();
    }
  }
  if (press.clicked) wake_in(0);
  add(std::move(node));
  return press;
}

void Ui::note(Role role, Rect rect, std::string name, std::string id) {
  if (name.empty()) return;
  Open& parent = open_.back();
  if (id.empty()) id = (parent.node < 0 ? "" : nodes_[parent.node].id) + "#" + std::to_string(++parent.notes);
  add({.role = role, .id = std::move(id), .name = std::move(name), .rect = rect});
}

std::optional<int> Ui::take_value(std::string_view id) {
  if (is_inert() || moved_slider_ != id) return std::nullopt;
  moved_slider_.clear();
  return slider_value_;
}

bool Ui::edit(const std::string& id, bool was_clicked, std::string& text) {
  if (is_inert()) return false;
  if (was_clicked || focus_ring_ == id) editing_ = id;
  if (typed_ && typed_->topic == ToApp::typed && typed_->name == id) text = typed_->body;
  if (editing_ != id) return false;
  met_editing_ = true;
  if (typed_ && typed_->topic == ToApp::paste) text += join(split_words(typed_->body), " ");
  if (key_ == "Backspace" && !text.empty()) {
    while (text.size() > 1 && (text.back() & 0xC0) == 0x80) text.pop_back();
    text.pop_back();
  } else if (!key_.empty() && length_of_character(key_) == key_.size()) {
    text += key_;
  }
  return key_ == "Enter";
}

bool Ui::take_key(std::string_view key) {
  if (key.empty() || pending_key() != key) return false;
  key_.clear();
  return true;
}

bool Ui::tapped_outside(Rect sheet) {
  const ImGuiIO& io = ImGui::GetIO();
  const PressGuard::Control backdrop{0, Rect::around(pointer(), touch_size, touch_size)};
  if (const auto closed_for = guard_.wait_for({0, window_})) wake_in(*closed_for);
  // A press on one dialog's button may have opened another in the same frame.
  if (!had_dialog_ || !window_.contains(pointer()) || sheet.contains(pointer())) return false;
  if (io.MouseClicked[0] && guard_.is_open(backdrop, pointer(), press_time_))
    held_meaning_ = backdrop.meaning;
  if (!io.MouseReleased[0] || held_meaning_ != backdrop.meaning) return false;
  guard_.note_click(backdrop);
  return true;
}

void Ui::begin_group(Role role, std::string id, std::string name, Rect rect) {
  const int index = add({.role = role, .id = std::move(id), .name = std::move(name), .rect = rect});
  open_.push_back({index, role == Role::dialog ? window_ : open_.back().clip});
  if (role != Role::dialog) return;
  has_dialog_ = in_dialog_ = true;
  dialog_first_ = index;
}

void Ui::end_group() {
  assert(open_.size() > 1);
  if (nodes_[open_.back().node].role == Role::dialog) {
    in_dialog_ = false;
    dialog_end_ = static_cast<int>(nodes_.size());
  }
  open_.pop_back();
}

Ui::Scroll& Ui::scroll_state(std::string_view id) {
  const auto found = std::ranges::find(scrolls_, id, &Scroll::id);
  return found != scrolls_.end() ? *found : scrolls_.emplace_back(Scroll{std::string(id)});
}

void Ui::scroll_to(std::string_view id, float offset) {
  scroll_state(id).offset = std::max(offset, 0.0F);
  wake_in(0);
}

Rect Ui::begin_scroll(std::string id, std::string name, Rect rect) {
  const float offset = scroll_state(id).offset;
  begin_group(Role::scroll, std::move(id), std::move(name), rect);
  const Rect clip = open_.back().clip = overlap(rect, open_.back().clip);
  paint.list().PushClipRect({clip.x - 4, clip.y}, {clip.right() + 4, clip.bottom()}, true);
  return {rect.x, rect.y - offset, rect.w, endless};
}

void Ui::end_scroll(Rect rest) {
  paint.list().PopClipRect();
  Node& node = nodes_[open_.back().node];
  const Rect rect = node.rect;
  Scroll& scroll = scroll_state(node.id);
  const float content = rest.y + scroll.offset - rect.y;
  const float offset = std::clamp(scroll.offset, 0.0F, std::max(content - rect.h, 0.0F));
  if (std::abs(offset - scroll.offset) > 1 || std::abs(content - scroll.content) > 1) wake_in(0);
  node.value = static_cast<int>(std::round(offset * scale_));
  node.maximum = static_cast<int>(content * scale_);
  scroll.offset = offset;
  scroll.content = content;
  if (content > rect.h + 1) {
    const float thumb = std::max(rect.h * rect.h / content, 24.0F);
    const float top = rect.y + (rect.h - thumb) * offset / (content - rect.h);
    paint.fill({rect.right() + 5, top, 4, thumb}, theme_.muted.faded(0.6F), 2);
  }
  end_group();
}

}  // namespace baccarat::ui
