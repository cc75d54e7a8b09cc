#include "platform/renderer.hpp"

#include <SDL.h>
#include <backends/imgui_impl_sdlrenderer2.h>
#include <imgui.h>

namespace baccarat {
namespace {

// SDL_RenderSetScale would do this, but it rounds clip rectangles to whole CSS pixels.
void scale_to_device_pixels(ImDrawData& frame) {
  for (ImDrawList* list : frame.CmdLists) {
    for (ImDrawVert& vertex : list->VtxBuffer) {
      vertex.pos.x *= frame.FramebufferScale.x;
      vertex.pos.y *= frame.FramebufferScale.y;
    }
  }
}

}  // namespace

Renderer::Renderer(SDL_Window* window) : renderer_(SDL_CreateRenderer(window, -1, 0)) {
  if (renderer_ != nullptr) ImGui_ImplSDLRenderer2_Init(renderer_);
}

Renderer::~Renderer() {
  if (renderer_ == nullptr) return;
  ImGui_ImplSDLRenderer2_Shutdown();
  // The back end skips a texture that it never uploaded, and ImGui would then drop it for good.
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures)
    texture->SetStatus(ImTextureStatus_Destroyed);
  SDL_DestroyRenderer(renderer_);
}

void Renderer::draw() {
  if (renderer_ == nullptr) return;
  ImDrawData* frame = ImGui::GetDrawData();
  scale_to_device_pixels(*frame);
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(frame, renderer_);
  SDL_RenderPresent(renderer_);
}

}  // namespace baccarat
