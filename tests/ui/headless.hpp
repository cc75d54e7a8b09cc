#pragma once

#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "text/strings.hpp"
#include "ui/app.hpp"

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
    app_ = std::make_unique<ui::App>(1);
    for (const auto& [name, value] : options) app_->receive({"option", name, value});
    tell({"start"});
  }
  ~Headless() {
    app_.reset();
    ImGui::DestroyContext();
  }
  Headless(const Headless&) = delete;
  Headless& operator=(const Headless&) = delete;

  void frame() {
    now_ += std::max(app_->next_frame_in().value_or(0), 0.05);
    ImGui::NewFrame();
    app_->frame(now_);
    ImGui::Render();
  }

  // Runs frames until the program asks for no more. Returns how many.
  int settle() {
    int frames = 0;
    do {
      frame();
      REQUIRE(++frames < 2000);
    } while (app_->next_frame_in());
    return frames;
  }

  void tell(const Message& message) {
    app_->receive(message);
    settle();
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';'))
      tell({"request", "send", std::string(command)});
  }

  void point(ui::Point place, bool down) {
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
    frame();
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    frame();
  }

  void drag(ui::Point from, ui::Point to) {
    point(from, true);
    point(to, true);
    point(to, false);
    settle();
  }

  void click(std::string_view id) { drag(node(id).rect.centre(), node(id).rect.centre()); }

  bool has(std::string_view id) const {
    return std::ranges::find(nodes(), id, &ui::Node::id) != nodes().end();
  }

  ui::Node node(std::string_view id) const {
    REQUIRE_MESSAGE(has(id), std::string(id));
    return *std::ranges::find(nodes(), id, &ui::Node::id);
  }

  const std::vector<ui::Node>& nodes() const { return app_->nodes(); }
  ui::App& app() { return *app_; }

private:
  std::unique_ptr<ui::App> app_;
  double now_ = 0;
};

}  // namespace baccarat::test
