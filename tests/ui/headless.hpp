#pragma once

#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "art/canvas.hpp"
#include "platform/desktop/pango_shaper.hpp"
#include "support/models.hpp"
#include "text/strings.hpp"
#include "ui/window.hpp"

namespace baccarat::test {

// The whole program with a clock of the test's own, and no window.
class Headless {
public:
  Headless(float width, float height, const std::map<std::string, std::string>& options = {}) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    io.DisplaySize = {width, height};
    window_ = std::make_unique<ui::Window>(app_, shaper_);
    window_->record_misfits(misfits_);
    for (const auto& [name, value] : options) window_->receive({ToApp::option, name, value});
    tell({ToApp::start});
  }
  ~Headless() {
    window_.reset();
    ImGui::DestroyContext();
  }
  Headless(const Headless&) = delete;
  Headless& operator=(const Headless&) = delete;

  void frame() { frame_after(std::max(window_->next_frame_in().value_or(0), 0.05)); }

  void frame_after(double seconds) {
    now_ += seconds;
    misfits_.clear();
    ImGui::NewFrame();
    window_->frame(now_);
    ImGui::Render();
  }

  // Runs frames until the program asks for no more. Returns how many.
  int settle() {
    int frames = 0;
    do {
      frame();
      REQUIRE(++frames < 2000);
    } while (window_->next_frame_in());
    return frames;
  }

  void tell(const Incoming& message) {
    window_->receive(message);
    settle();
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';'))
      tell({ToApp::request, HostRequest::send, std::string(command)});
  }

  void point(ui::Point place, bool down) {
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
    frame();
    press(down);
    frame();
  }

  void drag(ui::Point from, ui::Point to) {
    point(from, true);
    point(to, true);
    point(to, false);
    settle();
  }

  void click(std::string_view id) { drag(node(id).rect.centre(), node(id).rect.centre()); }

  // A quick tap that does not wait for what it starts. It was made `lag` seconds ago.
  void tap(ui::Point place, double lag = 0) {
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
    for (const bool down : {true, false}) {
      frame_after(0.02);
      press(down, lag);
    }
    for (int frames = 0; frames < 3; ++frames) frame_after(0.02);
  }

  void tap(std::string_view id) { tap(node(id).rect.centre()); }

  void double_tap(std::string_view id) {
    const ui::Point place = node(id).rect.centre();
    tap(place);
    frame_after(0.15);
    tap(place);
  }

  bool has(std::string_view id) const {
    return std::ranges::find(nodes(), id, &ui::Node::id) != nodes().end();
  }

  ui::Node node(std::string_view id) const {
    REQUIRE_MESSAGE(has(id), std::string(id));
    return *std::ranges::find(nodes(), id, &ui::Node::id);
  }

  const std::vector<ui::Node>& nodes() const { return window_->nodes(); }

  // The texts of the last frame that were too small to read, or larger than their places.
  const std::vector<art::Misfit>& misfits() const { return misfits_; }
  App& app() { return app_; }
  ui::Window& window() { return *window_; }

private:
  void press(bool down, double lag = 0) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    window_->note_press_time(now_ - lag);
  }

  App app_{1};
  PangoShaper shaper_;
  std::vector<art::Misfit> misfits_;
  std::unique_ptr<ui::Window> window_;
  double now_ = 0;
};

}  // namespace baccarat::test
