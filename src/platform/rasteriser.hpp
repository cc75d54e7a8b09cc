#pragma once

#include <cstdint>

struct ImDrawVert;

// Draws ImGui's triangles as a GPU would, for browsers with no WebGL. SDL's software renderer rounds every
// vertex to a whole pixel, which undoes ImGui's smooth edges, and it is many times the size of this one.
namespace baccarat {

// Pixels are packed as ImGui packs colours, row after row.
struct Bitmap {
  std::uint32_t* pixels = nullptr;
  int width = 0;
  int height = 0;
};

// Covers left <= x < right and top <= y < bottom, and lies within the target.
struct PixelBounds {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

// Blends over an opaque target each pixel whose centre is inside. Triangles that share an edge share no
// pixel.
void fill_triangle(const Bitmap& target, const PixelBounds& clip, const Bitmap& texture, ImDrawVert a,
                   ImDrawVert b, ImDrawVert c);

}  // namespace baccarat
