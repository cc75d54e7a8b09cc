#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

struct ImDrawList;
struct ImFont;

namespace baccarat::embedded {
std::string_view font_regular();
std::string_view font_bold();
}  // namespace baccarat::embedded

namespace baccarat::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 15;  // as a CSS font size
  Colour colour;    // widgets take none to mean the theme's text colour
  bool bold = false;
  Align align = Align::left;
  float tracking = 0;  // extra space between letters

  float line_height() const { return std::round(size * 1.38F); }
};

// Shapes and text on an ImGui draw list.
class Painter {
public:
  Painter();
  void begin_frame(ImDrawList* list, float pixels_per_unit);
  ImDrawList& list() { return *list_; }

  void fill(Rect rect, Colour colour, float radius = 0);
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1);
  void glow(Rect rect, Colour centre, Colour edge, float radius);
  void shadow(Rect rect, float radius, float spread, float opacity);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness = 1);
  void arc(Point centre, float radius, float from, float to, Colour colour, float thickness);
  void line(Point from, Point to, Colour colour, float thickness = 1);
  void polyline(std::span<const Point> points, Colour colour, float thickness = 1);

  // Any simple polygon, in either direction. Points are scaled by `scale` and moved to `origin`.
  void polygon(std::span<const Point> points, Colour colour, Point origin = {}, float scale = 1);
  void polygon(std::initializer_list<Point> points, Colour colour, Point origin = {}, float scale = 1);

  float width_of(std::string_view text, const TextStyle& style);
  std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style, float width);
  float height_of(std::string_view text, const TextStyle& style, float width);

  // One line. `anchor` is its middle in height, and its left, centre or right as the style aligns it.
  void text(Point anchor, std::string_view text, const TextStyle& style);

  // One line, in the middle of the rect's height, made smaller if it would not fit.
  void text(Rect rect, std::string_view text, TextStyle style);

  // Wrapped lines from the top of the rect. Returns their height.
  float lines(Rect rect, std::string_view text, const TextStyle& style);

  // Wrapped lines in the middle of the rect's height, made smaller until they fit.
  void fitted_lines(Rect rect, std::string_view text, TextStyle style);

  // Note where drawing starts, draw, then change all that was drawn since.
  struct Start {
    int vertex = 0;
    int index = 0;
  };
  Start start() const;
  void transform(Start since, Point pivot, float angle, Point scale = {1, 1}, Point shift = {});
  void fade(Start since, float opacity);

private:
  ImFont* font(const TextStyle& style) const { return style.bold ? bold_ : regular_; }
  float snapped(float position) const { return std::round(position * pixels_per_unit_) / pixels_per_unit_; }

  ImDrawList* list_ = nullptr;
  ImFont* regular_;
  ImFont* bold_;
  float pixels_per_unit_ = 1;
};

}  // namespace baccarat::ui
