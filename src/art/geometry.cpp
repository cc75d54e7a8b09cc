#include "art/geometry.hpp"

namespace baccarat::art {

Rect Rect::cut_top(float size, float gap) {
  const Rect strip{x, y, w, size};
  y += size + gap;
  h -= size + gap;
  return strip;
}

Rect Rect::cut_bottom(float size, float gap) {
  const Rect strip{x, bottom() - size, w, size};
  h -= size + gap;
  return strip;
}

Rect Rect::cut_left(float size, float gap) {
  const Rect strip{x, y, size, h};
  x += size + gap;
  w -= size + gap;
  return strip;
}

Rect Rect::cut_right(float size, float gap) {
  const Rect strip{right() - size, y, size, h};
  w -= size + gap;
  return strip;
}

Rect Rect::column(int index, int count, float gap) const {
  const float pitch = (w + gap) / static_cast<float>(count);
  return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
}

Rect Rect::row(int index, int count, float gap) const {
  const float pitch = (h + gap) / static_cast<float>(count);
  return {x, y + pitch * static_cast<float>(index), w, pitch - gap};
}

}  // namespace baccarat::art
