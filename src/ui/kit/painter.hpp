#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "art/canvas.hpp"
#include "ui/kit/theme.hpp"

struct ImDrawList;
struct ImFont;

namespace baccarat::embedded {
std::string_view font_regular();
std::string_view font_bold();
}  // namespace baccarat::embedded

// The Canvas that draws on the screen.
namespace baccarat::ui {

class ShapedRuns;
class Shaper;

// The canvas that is the screen: an ImGui draw list. A Start counts its vertices and indices.
class Painter final : public Canvas {
public:
  explicit Painter(Shaper& shaper);
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  // Call between frames.
  void set_language(std::string_view tag);
  void begin_frame(ImDrawList* list, float pixels_per_unit);
  ImDrawList& list() { return *list_; }

  using Canvas::fill, Canvas::outline, Canvas::polygon, Canvas::text, Canvas::transform;
  void fill(Rect rect, Colour colour, float radius) override;
  void outline(Rect rect, Colour colour, float radius, float thickness) override;
  void shadow(Rect rect, float radius, float spread, float opacity) override;
  void disc(Point centre, float radius, Colour colour) override;
  void ring(Point centre, float radius, Colour colour, float thickness) override;
  void arc(Point centre, float radius, float from, float to, Colour colour, float thickness) override;
  void polyline(std::span<const Point> points, Colour colour, float thickness) override;
  void polygon(std::span<const Point> points, Colour colour, Point origin, float scale) override;
  void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) override;
  void text(Point anchor, std::string_view text, const TextStyle& style) override;
  float width_of(std::string_view text, const TextStyle& style) override;
  Start start() const override;
  void transform(Start since, Point pivot, float angle, Point scale, Point shift) override;
  void fade(Start since, float opacity) override;

  void glow(Rect rect, Colour centre, Colour edge, float radius);

private:
  struct KnownWidth {
    std::uint64_t key = 0;  // a hash of the text and its style
    float width = 0;
  };

  struct KnownWrap {
    std::uint64_t key = 0;
    std::string text;  // that the lines point into
    Wrapped block;
  };

  Wrapped wrapped(std::string_view text, const TextStyle& style, float width) override;
  float measure(std::string_view text, const TextStyle& style);
  std::span<const std::uint32_t> word_starts(std::string_view text) override;
  float own_width(std::string_view run, const TextStyle& style);
  void draw_own(Point pen, std::string_view run, const TextStyle& style);
  float shaped_width(std::string_view run, const TextStyle& style);
  float draw_shaped(Point pen, std::string_view run, const TextStyle& style);
  ImFont* font(const TextStyle& style) const { return style.bold ? bold_ : regular_; }
  float snapped(float position) const { return std::round(position * pixels_per_unit_) / pixels_per_unit_; }

  ImDrawList* list_ = nullptr;
  ImFont* regular_;
  ImFont* bold_;
  std::unique_ptr<ShapedRuns> shaped_;
  float pixels_per_unit_ = 1;
  std::array<KnownWidth, 2048> widths_;
  std::array<KnownWrap, 512> wraps_;
};

}  // namespace baccarat::ui
