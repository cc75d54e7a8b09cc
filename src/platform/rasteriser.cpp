#include "platform/rasteriser.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace baccarat {
namespace {

using Colour = std::uint32_t;

constexpr Colour opaque = 0xFF000000;
constexpr Colour even_bytes = 0x00FF00FF;
constexpr int alpha = 3;

Colour channel_of(Colour colour, int channel) { return colour >> (8 * channel) & 0xFFU; }

// `weight` runs from 0 to 256. Each multiplication handles two channels.
Colour mix(Colour from, Colour to, Colour weight) {
  const Colour even = (from & even_bytes) * (256 - weight) + (to & even_bytes) * weight + 0x00800080;
  const Colour odd =
      (from >> 8U & even_bytes) * (256 - weight) + (to >> 8U & even_bytes) * weight + 0x00800080;
  return (even >> 8U & even_bytes) | (odd & ~even_bytes);
}

Colour blend(Colour under, Colour over) {
  const Colour opacity = channel_of(over, alpha);
  return mix(under, over, opacity + (opacity >> 7U)) | opaque;
}

Colour tint(Colour colour, Colour texel) {
  Colour result = 0;
  for (int channel = 0; channel < 4; ++channel) {
    result |= (channel_of(colour, channel) * (channel_of(texel, channel) + 1) >> 8U) << (8 * channel);
  }
  return result;
}

// Also takes a value that is out of range or not a number, as slivers can give.
int bounded(float value, int lowest, int highest) {
  if (!(value > static_cast<float>(lowest))) return lowest;
  return value < static_cast<float>(highest) ? static_cast<int>(value) : highest;
}

Colour sample(const Bitmap& texture, float u, float v) {
  const int x =
      bounded((u * static_cast<float>(texture.width) - 0.5F) * 256, 0, (texture.width - 1) * 256 - 1);
  const int y =
      bounded((v * static_cast<float>(texture.height) - 0.5F) * 256, 0, (texture.height - 1) * 256 - 1);
  const Colour* upper = &texture.pixels[(y >> 8) * texture.width + (x >> 8)];
  const Colour* lower = upper + texture.width;
  return mix(mix(upper[0], upper[1], x & 255), mix(lower[0], lower[1], x & 255), y & 255);
}

// The first pixel whose centre is at or after `position`.
int pixel_from(float position, int lowest, int highest) {
  return bounded(std::ceil(position - 0.5F), lowest, highest);
}

float edge_x(ImVec2 upper, ImVec2 lower, float y) {
  return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

// Colours the spans of one triangle.
class Shader {
public:
  Shader(const Bitmap& texture, const ImDrawVert& a, const ImDrawVert& b, const ImDrawVert& c)
      : texture_(texture), origin_(a.pos), colour_(a.col) {
    shaded_ = a.col != b.col || a.col != c.col;
    // Plain shapes take all three corners from the atlas's one white texel.
    textured_ = a.uv.x != b.uv.x || a.uv.x != c.uv.x || a.uv.y != b.uv.y || a.uv.y != c.uv.y;
    const ImVec2 ab{b.pos.x - a.pos.x, b.pos.y - a.pos.y};
    const ImVec2 ac{c.pos.x - a.pos.x, c.pos.y - a.pos.y};
    const float per_area = 1 / (ab.x * ac.y - ac.x * ab.y);
    const auto plane = [&](float at_a, float at_b, float at_c) {
      return Plane{at_a, ((at_b - at_a) * ac.y - (at_c - at_a) * ab.y) * per_area,
                   ((at_c - at_a) * ab.x - (at_b - at_a) * ac.x) * per_area};
    };
    u_ = plane(a.uv.x, b.uv.x, c.uv.x);
    v_ = plane(a.uv.y, b.uv.y, c.uv.y);
    for (int i = 0; shaded_ && i < 4; ++i) {
      const auto level = [i](const ImDrawVert& vertex) {
        return static_cast<float>(channel_of(vertex.col, i));
      };
      channels_[i] = plane(level(a), level(b), level(c));
    }
  }

  void fill(Colour* row, int y, int left, int right) const {
    const ImVec2 start{static_cast<float>(left) + 0.5F - origin_.x, static_cast<float>(y) + 0.5F - origin_.y};
    if (textured_) {
      fill_textured(row + left, right - left, start);
    } else if (shaded_) {
      fill_shaded(row + left, right - left, start);
    } else if (colour_ >= opaque) {
      std::fill(row + left, row + right, colour_);
    } else {
      for (int x = left; x < right; ++x) row[x] = blend(row[x], colour_);
    }
  }

private:
  // A value that changes evenly across the triangle, measured from its first corner.
  struct Plane {
    float base = 0;
    float per_x = 0;
    float per_y = 0;

    float at(ImVec2 point) const { return base + per_x * point.x + per_y * point.y; }
  };

  Colour colour_at(ImVec2 point) const {
    if (!shaded_) return colour_;
    Colour colour = 0;
    for (int i = 0; i < 4; ++i)
      colour |= static_cast<Colour>(bounded(channels_[i].at(point) + 0.5F, 0, 255)) << (8 * i);
    return colour;
  }

  void fill_shaded(Colour* pixels, int count, ImVec2 start) const {
    const Colour first = colour_at(start);
    const Colour last = count > 1 ? colour_at({start.x + static_cast<float>(count - 1), start.y}) : first;
    const Colour step = count > 1 ? (256U << 16U) / (count - 1) : 0;
    for (int i = 0; i < count; ++i) pixels[i] = blend(pixels[i], mix(first, last, i * step >> 16U));
  }

  void fill_textured(Colour* pixels, int count, ImVec2 point) const {
    for (int i = 0; i < count; ++i, ++point.x) {
      pixels[i] = blend(pixels[i], tint(colour_at(point), sample(texture_, u_.at(point), v_.at(point))));
    }
  }

  const Bitmap& texture_;
  ImVec2 origin_;
  Colour colour_;
  bool shaded_ = false;
  bool textured_ = false;
  Plane u_;
  Plane v_;
  std::array<Plane, 4> channels_;
};

}  // namespace

void fill_triangle(const Bitmap& target, const PixelBounds& clip, const Bitmap& texture, ImDrawVert a,
                   ImDrawVert b, ImDrawVert c) {
  if (b.pos.y < a.pos.y) std::swap(a, b);
  if (c.pos.y < b.pos.y) std::swap(b, c);
  if (b.pos.y < a.pos.y) std::swap(a, b);
  const int top = pixel_from(a.pos.y, clip.top, clip.bottom);
  const int bottom = pixel_from(c.pos.y, clip.top, clip.bottom);
  if (top >= bottom) return;

  const Shader shader(texture, a, b, c);
  for (int y = top; y < bottom; ++y) {
    const float centre = static_cast<float>(y) + 0.5F;
    const float short_side = centre < b.pos.y ? edge_x(a.pos, b.pos, centre) : edge_x(b.pos, c.pos, centre);
    const int one_end = pixel_from(short_side, clip.left, clip.right);
    const int other_end = pixel_from(edge_x(a.pos, c.pos, centre), clip.left, clip.right);
    if (one_end == other_end) continue;
    shader.fill(&target.pixels[y * target.width], y, std::min(one_end, other_end),
                std::max(one_end, other_end));
  }
}

}  // namespace baccarat
