#include "platform/software_renderer.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace baccarat {
namespace {

// Textures are read where ImGui keeps them, so there is nothing to upload or free.
void acknowledge_textures(const ImDrawData& frame) {
  for (ImTextureData* texture : *frame.Textures) {
    const bool gone =
        texture->Status == ImTextureStatus_WantDestroy || texture->Status == ImTextureStatus_Destroyed;
    texture->SetStatus(gone ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
  }
}

int pixel_of(float position, int size) {
  return static_cast<int>(std::clamp(position, 0.0F, static_cast<float>(size)));
}

void draw_command(const Bitmap& target, const ImDrawList& list, const ImDrawCmd& command, ImVec2 scale) {
  ImTextureData* source = command.TexRef._TexData;
  if (source == nullptr) return;
  const Bitmap texture{static_cast<std::uint32_t*>(source->GetPixels()), source->Width, source->Height};
  const ImVec4& clip = command.ClipRect;
  const PixelBounds bounds{
      pixel_of(clip.x * scale.x, target.width), pixel_of(clip.y * scale.y, target.height),
      pixel_of(clip.z * scale.x, target.width), pixel_of(clip.w * scale.y, target.height)};
  if (bounds.left >= bounds.right || bounds.top >= bounds.bottom) return;
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
  for (unsigned i = 0; i < command.ElemCount; i += 3) {
    fill_triangle(target, bounds, texture, vertices[indices[i]], vertices[indices[i + 1]],
                  vertices[indices[i + 2]]);
  }
}

}  // namespace

Bitmap SoftwareRenderer::draw() {
  const ImDrawData& frame = *ImGui::GetDrawData();
  acknowledge_textures(frame);
  const ImVec2 scale = frame.FramebufferScale;
  const auto width = static_cast<int>(std::lround(frame.DisplaySize.x * scale.x));
  const auto height = static_cast<int>(std::lround(frame.DisplaySize.y * scale.y));
  pixels_.assign(static_cast<std::size_t>(width) * height, ImGui::GetColorU32(ImGuiCol_WindowBg));
  const Bitmap target{pixels_.data(), width, height};
  for (const ImDrawList* list : frame.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) draw_command(target, *list, command, scale);
  }
  return target;
}

}  // namespace baccarat
