// The table as plain C functions for web/app/wasm.ts. Text crosses as a pointer and a length.

#include <SDL.h>
#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include <imgui.h>
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "platform/loop.hpp"
#include "platform/software_renderer.hpp"
#include "platform/sounds.hpp"
#include "platform/web/browser_shaper.hpp"
#include "platform/web/webgl_renderer.hpp"

// clang-format off
EM_JS(void, page_message, (const char* topic, size_t topic_size, const char* name, size_t name_size,
                           const void* body, size_t body_size), {
  Module.page.message(topic, topic_size, name, name_size, body, body_size);
})
EM_JS(void, page_node, (int role, const char* id, size_t id_size, const char* name, size_t name_size,
                        const char* description, size_t description_size, float x, float y, float width,
                        float height, int parent, bool disabled, bool selected, int value, int maximum,
                        const char* focus_fallback, size_t focus_fallback_size), {
  Module.page.node(role, id, id_size, name, name_size, description, description_size, x, y, width, height, parent,
                   disabled, selected, value, maximum, focus_fallback, focus_fallback_size);
})
EM_JS(void, page_same_node, (int place_before), { Module.page.sameNode(place_before); })
EM_JS(void, page_paint, (const void* pixels, int width, int height), { Module.page.paint(pixels, width, height); })
// clang-format on

namespace {

using namespace baccarat;

enum class PointerAction { move, press, release, cancel };

struct Table {
  explicit Table(std::uint64_t entropy) : loop(entropy, shaper) {}

  BrowserShaper shaper;
  Loop loop;
  SDL_Window* window = nullptr;
  std::optional<WebGlRenderer> renderer;
  SoftwareRenderer fallback;
  std::vector<ui::Node> reported_nodes;
  std::vector<Sound> sent_sounds;
};

// Lives as long as the page.
Table* table = nullptr;

SDL_Event pointer_event(PointerAction action, int x, int y, Uint32 device) {
  SDL_Event event{};
  if (action == PointerAction::move) {
    event.motion = {.type = SDL_MOUSEMOTION, .which = device, .x = x, .y = y};
  } else if (action == PointerAction::cancel) {
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE};
  } else {
    const Uint32 type = action == PointerAction::press ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button = {.type = type, .which = device, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
  }
  return event;
}

void pump_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) table->loop.handle(event);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void table_create(std::uint64_t entropy) {
  SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
  SDL_VideoInit(nullptr);
  table = new Table(entropy);
  table->window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
}

// Makes a renderer on the page's current canvas, in place of any earlier one. True if it uses WebGL.
EMSCRIPTEN_KEEPALIVE bool table_open_renderer() {
  table->renderer.emplace(table->window);
  table->loop.invalidate();
  return table->renderer->works();
}

EMSCRIPTEN_KEEPALIVE void table_resize(float width, float height, int pixel_width, int pixel_height) {
  table->loop.resize(width, height, pixel_width, pixel_height);
}

// `age` is in milliseconds.
EMSCRIPTEN_KEEPALIVE void table_pointer(PointerAction action, int x, int y, bool touch, Uint32 age) {
  SDL_Event event = pointer_event(action, x, y, touch ? SDL_TOUCH_MOUSEID : 0);
  event.common.timestamp = SDL_GetTicks() - age;
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  pump_events();
}

// The topic, name and body lie end to end. False for a topic that is not declared.
EMSCRIPTEN_KEEPALIVE bool table_receive(const char* text, size_t topic, size_t name, size_t body) {
  const auto declared = declared_as<ToApp>({text, topic});
  if (declared)
    table->loop.receive({*declared, std::string(text + topic, name), {text + topic + name, body}});
  return declared.has_value();
}

EMSCRIPTEN_KEEPALIVE void table_settle() { table->loop.settle(); }

// A still is the same frame from the rasteriser, which is all that there is without WebGL.
EMSCRIPTEN_KEEPALIVE void table_draw(bool with_still) {
  table->loop.build_frame();
  if (table->renderer->works()) table->renderer->draw(*ImGui::GetDrawData());
  if (table->renderer->works() && !with_still) return;
  const Bitmap picture = table->fallback.draw();
  page_paint(picture.pixels, picture.width, picture.height);
}

// Negative when idle.
EMSCRIPTEN_KEEPALIVE double table_next_frame_in() { return table->loop.next_frame_in().value_or(-1); }

// A sound's body is its samples, as 32-bit floats, the first time that it is heard.
EMSCRIPTEN_KEEPALIVE void table_report_messages() {
  for (const auto& [declared, name, body] : table->loop.take_messages()) {
    const std::string_view topic = baccarat::name(declared);
    const auto sound = declared == ToHost::sound ? declared_as<Sound>(name) : std::nullopt;
    if (sound && std::ranges::count(table->sent_sounds, *sound) == 0) {
      table->sent_sounds.push_back(*sound);
      const std::vector<float> samples = synthesise_sound(*sound);
      page_message(topic.data(), topic.size(), name.data(), name.size(), samples.data(),
                   samples.size() * sizeof(float));
    } else {
      page_message(topic.data(), topic.size(), name.data(), name.size(), body.data(), body.size());
    }
  }
}

// Reports nothing, and returns false, if no node has changed since the last report.
EMSCRIPTEN_KEEPALIVE bool table_report_nodes() {
  if (table->loop.nodes() == table->reported_nodes) return false;
  const std::vector<ui::Node> before = std::exchange(table->reported_nodes, table->loop.nodes());
  for (const ui::Node& node : table->reported_nodes) {
    if (const auto same = std::ranges::find(before, node); same != before.end()) {
      page_same_node(static_cast<int>(same - before.begin()));
      continue;
    }
    page_node(static_cast<int>(node.role), node.id.data(), node.id.size(), node.name.data(), node.name.size(),
              node.description.data(), node.description.size(), node.rect.x, node.rect.y, node.rect.w,
              node.rect.h, node.parent, node.disabled, node.selected, node.value, node.maximum,
              node.focus_fallback.data(), node.focus_fallback.size());
  }
  return true;
}

}  // extern "C"
