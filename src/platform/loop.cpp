#include "platform/loop.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "app/app.hpp"

namespace baccarat {
namespace {

double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

bool input_is_waiting() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

void move_pointer(Uint32 device, int x, int y) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(device == SDL_TOUCH_MOUSEID ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(static_cast<float>(x), static_cast<float>(y));
}

// A glyph is an upright quad whose corners differ in their place in the atlas.
bool starts_glyph(const ImDrawVert* corners) {
  return corners[0].uv.x < corners[1].uv.x && corners[1].uv.y < corners[2].uv.y &&
         corners[0].pos.y == corners[1].pos.y && corners[2].pos.y == corners[3].pos.y &&
         corners[1].pos.x == corners[2].pos.x;
}

// SDL_RenderSetScale could scale the frame, but it rounds clip rectangles to whole CSS pixels.
void scale_to_device_pixels(ImVector<ImDrawVert>& vertices, ImVec2 scale) {
  for (ImDrawVert& vertex : vertices) vertex.pos = {vertex.pos.x * scale.x, vertex.pos.y * scale.y};
  // At a ratio such as 1.25, text would otherwise blur across two rows of pixels.
  for (int i = 0; i + 4 <= vertices.Size; ++i) {
    if (!starts_glyph(&vertices[i])) continue;
    const float top = vertices[i].pos.y;
    const float shift = std::round(top + 0.01F) - top;
    for (int corner = 0; corner < 4; ++corner) vertices[i + corner].pos.y += shift;
  }
}

}  // namespace

Loop::Loop(std::uint64_t entropy, ui::Shaper& shaper)
    : app_(std::make_unique<App>(entropy)), last_frame_(seconds_now()) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1, 1};
  // Frames may run before there is a renderer to declare this.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  window_ = std::make_unique<ui::Window>(*app_, shaper);
}

Loop::~Loop() {
  window_.reset();
  ImGui::DestroyContext();
}

void Loop::resize(float width, float height, int pixel_width, int pixel_height) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {width, height};
  io.DisplayFramebufferScale = {static_cast<float>(pixel_width) / width,
                                static_cast<float>(pixel_height) / height};
  stale_ = true;
}

void Loop::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) {
    move_pointer(event.motion.which, event.motion.x, event.motion.y);
  } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    if (event.button.button != SDL_BUTTON_LEFT) return;
    // ImGui settles which of two overlapping items is hovered a frame late, so the pointer arrives first.
    move_pointer(event.button.which, event.button.x, event.button.y);
    if (input_is_waiting()) run_frame();
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, event.type == SDL_MOUSEBUTTONDOWN);
    window_->note_press_time(seconds_now() - (SDL_GetTicks() - event.button.timestamp) / 1000.0);
    settle();
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
    cancel_pointer();
  }
}

void Loop::cancel_pointer() {
  ImGui::ClearActiveID();
  ImGui::GetIO().ClearEventsQueue();
  ImGui::GetIO().ClearInputMouse();
  stale_ = true;
}

void Loop::receive(const Incoming& message) {
  window_->receive(message);
  stale_ = true;
}

std::vector<Outgoing> Loop::take_messages() { return app_->take_messages(); }

void Loop::settle() {
  do {
    run_frame();
  } while (input_is_waiting());
  // What was laid out before the widget that acted still shows the old state.
  run_frame();
  stale_ = true;
}

void Loop::build_frame() {
  stale_ = false;
  run_frame();
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (ImDrawList* list : frame.CmdLists) scale_to_device_pixels(list->VtxBuffer, frame.FramebufferScale);
}

std::optional<double> Loop::next_frame_in() const {
  if (stale_ || input_is_waiting()) return 0;
  return window_->next_frame_in();
}

void Loop::run_frame() {
  const double now = seconds_now();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = std::max(static_cast<float>(now - last_frame_), 1e-5F);
  last_frame_ = now;
  ImGui::NewFrame();
  window_->frame(now);
  ImGui::Render();
}

}  // namespace baccarat
