#include "platform/desktop/renderer.hpp"

#include <SDL.h>
#include <backends/imgui_impl_sdlrenderer2.h>
#include <imgui.h>

namespace baccarat {

Renderer::Renderer(SDL_Window* window) : renderer_(SDL_CreateRenderer(window, -1, 0)) {
  if (renderer_ != nullptr) ImGui_ImplSDLRenderer2_Init(renderer_);
}

Renderer::~Renderer() {
  if (renderer_ == nullptr) return;
  const ImGuiBackendFlags flags = ImGui::GetIO().BackendFlags;
  ImGui_ImplSDLRenderer2_Shutdown();
  ImGui::GetIO().BackendFlags = flags;
  // The back end skips a texture that it never uploaded, and ImGui would then drop it for good.
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures)
    texture->SetStatus(ImTextureStatus_Destroyed);
  SDL_DestroyRenderer(renderer_);
}

void Renderer::draw() {
  const ImU32 ground = ImGui::GetColorU32(ImGuiCol_WindowBg);
  const auto channel = [ground](unsigned shift) { return static_cast<Uint8>(ground >> shift); };
  SDL_SetRenderDrawColor(renderer_, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                         channel(IM_COL32_B_SHIFT), SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer_);
  SDL_RenderPresent(renderer_);
}

}  // namespace baccarat
