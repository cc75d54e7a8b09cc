#pragma once

#include <span>
#include <string>

#include "ui/kit/ui.hpp"

namespace baccarat::ui {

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
class Chart {
public:
  Chart(Ui& ui, Rect rect, Axis x, Axis y, std::string text_equivalent);

  Point at(double x, double y) const;

  // A dashed line across, at this height.
  void level(double y, Colour colour) const;

  // Fills between two lines that have their points above one another.
  void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) const;

private:
  Ui& ui_;
  Axis x_;
  Axis y_;
  Rect plot_;
};

struct KeyEntry {
  std::string label;
  Colour colour;
  float thickness = 10;
};

// What a chart's colours mean, in as many rows as it takes.
void draw_key(Ui& ui, Rect& flow, std::initializer_list<KeyEntry> entries);

}  // namespace baccarat::ui
