#pragma once

#include <algorithm>
#include <cmath>

// Points and rectangles, for laying out and drawing.
namespace baccarat::art {

inline constexpr float pi = 3.14159265F;

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
};

inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline float length(Point a) { return std::sqrt(dot(a, a)); }
inline Point direction(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline float clamp01(float t) { return std::clamp(t, 0.0F, 1.0F); }
inline float ease_out(float t) { return 1 - (1 - clamp01(t)) * (1 - clamp01(t)) * (1 - clamp01(t)); }
inline float mix(float a, float b, float t) { return a + (b - a) * t; }
inline Point mix(Point a, Point b, float t) { return a + (b - a) * t; }

// From the window's top left. The cut functions take a strip off and return it.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  bool operator==(const Rect&) const = default;
  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect inset(float d) const { return inset(d, d); }
  Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
  Rect centred(float width, float height) const { return around(centre(), width, height); }

  Rect cut_top(float size, float gap = 0);
  Rect cut_bottom(float size, float gap = 0);
  Rect cut_left(float size, float gap = 0);
  Rect cut_right(float size, float gap = 0);
  Rect column(int index, int count, float gap = 0) const;
  Rect row(int index, int count, float gap = 0) const;
};

}  // namespace baccarat::art
