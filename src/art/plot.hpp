#pragma once

#include <string>

#include "art/canvas.hpp"

// Axes and lines for charts.
namespace baccarat::art {

struct Axis {
  std::string title;
  double low = 0;
  double high = 1;

  void include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
};

// Draws labelled axes with round ticks, then maps values to the room between them. The y axis grows to its
// next tick at either end.
class Plot {
public:
  Plot(Canvas& canvas, const Theme& theme, Rect rect, Axis x, Axis y);

  Point at(double x, double y) const;

  // A dashed line across, at this height.
  void level(double y, Colour colour) const;

private:
  Canvas& canvas_;
  Axis x_;
  Axis y_;
  Rect area_;
};

struct KeyEntry {
  std::string label;
  Colour colour;
  float thickness = 10;
};

// What a chart's colours mean, in as many rows as it takes.
void draw_key(Canvas& canvas, const Theme& theme, Rect& flow, std::initializer_list<KeyEntry> entries);

}  // namespace baccarat::art
