#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "art/geometry.hpp"
#include "art/theme.hpp"

// What all art is drawn on, whether the screen or SVG.
namespace baccarat::art {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 15;  // as a CSS font size
  Colour colour;    // widgets take none to mean the theme's text colour
  bool bold = false;
  Align align = Align::left;
  float tracking = 0;  // extra space between letters, in text that the table's own font covers

  float line_height() const { return std::round(size * 1.38F); }
};

// Text that had to be made too small to read, or that is still larger than its place.
struct Misfit {
  std::string text;
  float size = 0;
  bool overflows = false;
};

inline constexpr float least_readable_size = 9;

// What art draws on: the screen (ui::Painter) or a picture (Svg). Angles run clockwise from the right.
class Canvas {
public:
  // How much had been drawn at some moment, in a back end's own measures.
  struct Start {
    int position = 0;
    int index = 0;
  };

  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  virtual void outline(Rect rect, Colour colour, float radius, float thickness) = 0;  // inside the rect
  virtual void shadow(Rect rect, float radius, float spread, float opacity) = 0;
  virtual void disc(Point centre, float radius, Colour colour) = 0;
  virtual void ring(Point centre, float radius, Colour colour, float thickness) = 0;
  virtual void arc(Point centre, float radius, float from, float to, Colour colour, float thickness) = 0;
  virtual void polyline(std::span<const Point> points, Colour colour, float thickness) = 0;

  // Any simple polygon, in either direction. Points are scaled by `scale` and moved to `origin`.
  virtual void polygon(std::span<const Point> points, Colour colour, Point origin, float scale) = 0;

  // Fills between two lines that have their points above one another.
  virtual void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) = 0;

  // One line. `anchor` is its middle in height, and its left, centre or right as the style aligns it.
  virtual void text(Point anchor, std::string_view text, const TextStyle& style) = 0;
  virtual float width_of(std::string_view text, const TextStyle& style) = 0;

  // Note where drawing starts, draw, then change all that was drawn since. It is scaled, turned, then
  // shifted.
  virtual Start start() const = 0;
  virtual void transform(Start since, Point pivot, float angle, Point scale, Point shift) = 0;
  virtual void fade(Start since, float opacity) = 0;

  // The rest is made from those.
  void fill(Rect rect, Colour colour);
  void outline(Rect rect, Colour colour, float radius = 0);
  void line(Point from, Point to, Colour colour, float thickness = 1);
  void polygon(std::initializer_list<Point> points, Colour colour, Point origin = {}, float scale = 1);
  void transform(Start since, Point pivot, float angle, Point scale = {1, 1});

  std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style, float width);
  float height_of(std::string_view text, const TextStyle& style, float width);

  // With its end cut off, if that is needed to fit.
  std::string shortened(std::string_view text, const TextStyle& style, float width);

  // One line, in the middle of the rect's height, made smaller if it would not fit. Where that would make it
  // much smaller, two lines, if the rect is tall enough.
  void text(Rect rect, std::string_view text, TextStyle style);

  // Wrapped lines from the top of the rect. Returns their height.
  float lines(Rect rect, std::string_view text, const TextStyle& style);

  // Wrapped lines in the middle of the rect's height, made smaller until they fit.
  void fitted_lines(Rect rect, std::string_view text, TextStyle style);

  // Whether it can be read on one line of that width.
  bool fits(std::string_view text, TextStyle style, float width);

  // From now on, each misfit is added to `list`.
  void record_misfits(std::vector<Misfit>& list) { misfits_ = &list; }

protected:
  ~Canvas() = default;

  // The offsets at which a dictionary starts words, in order and until the next call. None without one.
  virtual std::span<const std::uint32_t> word_starts(std::string_view /*text*/) { return {}; }

  struct Wrapped {
    std::vector<std::string_view> lines;
    bool cuts_word = false;
  };
  virtual Wrapped wrapped(std::string_view text, const TextStyle& style, float width);

private:
  void place_line(Rect rect, std::string_view line, const TextStyle& style);
  void place_block(Rect rect, const Wrapped& block, const TextStyle& style);
  void note_fit(std::string_view text, float wanted_size, float size, bool overflows);

  std::vector<Misfit>* misfits_ = nullptr;
};

}  // namespace baccarat::art
