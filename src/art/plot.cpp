#include "art/plot.hpp"

#include <utility>

#include "text/strings.hpp"

namespace baccarat::art {
namespace {

constexpr float label_size = 12;
constexpr double finest_step = 0.01;

// The least of 0.01, 0.02, 0.05, 0.1… that makes no more than this many steps.
double step_for(const Axis& axis, float most_steps) {
  const double least = (axis.high - axis.low) / std::max(most_steps, 2.0F);
  double power = finest_step;
  while (5 * power < least) power *= 10;
  return power >= least ? power : 2 * power >= least ? 2 * power : 5 * power;
}

std::string tick_text(double value, double step) {
  return decimal(value, step > 0.9 ? 0 : step > 0.09 ? 1 : 2);
}

}  // namespace

Plot::Plot(Canvas& canvas, const Theme& theme, Rect rect, Axis x, Axis y)
    : canvas_(canvas), x_(std::move(x)), y_(std::move(y)) {
  TextStyle style{label_size, theme.muted};
  canvas.text(rect.cut_top(16, 12), y_.title, style);
  const Rect x_title = rect.cut_bottom(16, 22);

  const double y_step = step_for(y_, rect.h / 30);
  y_.low = std::floor(y_.low / y_step) * y_step;
  y_.high = std::max(std::ceil(y_.high / y_step) * y_step, y_.low + y_step);
  const auto widest_tick = [&](const Axis& axis, double step) {
    return std::max(canvas.width_of(tick_text(axis.low, step), style),
                    canvas.width_of(tick_text(axis.high, step), style));
  };
  rect.cut_left(widest_tick(y_, y_step) + 8);
  rect.cut_right(6);
  area_ = rect;
  style.align = Align::right;
  for (int tick = 0; y_.low + (tick - 0.5) * y_step < y_.high; ++tick) {
    const double value = y_.low + tick * y_step;
    const Point start = at(x_.low, value);
    canvas.fill({start.x, std::round(start.y), area_.w, 1},
                std::abs(value) < y_step / 2 ? theme.muted : theme.line.faded(0.55F));
    canvas.text(start - Point{6, 0}, tick_text(value, y_step), style);
  }

  style.align = Align::centre;
  const double x_step = step_for(x_, area_.w / (widest_tick(x_, 1) + 30));
  for (auto tick = static_cast<int>(std::ceil(x_.low / x_step)); (tick - 0.001) * x_step <= x_.high; ++tick) {
    const std::string text = tick_text(tick * x_step, x_step);
    const Point foot = at(tick * x_step, y_.low);
    const float furthest = x_title.right() - canvas.width_of(text, style) / 2;
    canvas.fill({foot.x - 0.5F, foot.y, 1, 4}, theme.muted);
    canvas.text(Point{std::min(foot.x, furthest), foot.y + 13}, text, style);
  }
  canvas.text(Rect{area_.x, x_title.y, area_.w, x_title.h}, x_.title, style);
}

Point Plot::at(double x, double y) const {
  const auto share = [](const Axis& axis, double value) {
    return static_cast<float>((value - axis.low) / (axis.high - axis.low));
  };
  return {area_.x + area_.w * share(x_, x), area_.bottom() - area_.h * share(y_, y)};
}

void Plot::level(double y, Colour colour) const {
  constexpr int pitch = 9;
  const float height = std::round(at(0, y).y);
  for (int x = 0; x + pitch / 2 < static_cast<int>(area_.w); x += pitch) {
    canvas_.fill({area_.x + static_cast<float>(x), height, 5, 1}, colour);
  }
}

void draw_key(Canvas& canvas, const Theme& theme, Rect& flow, std::initializer_list<KeyEntry> entries) {
  const TextStyle style{label_size, theme.muted};
  Rect row;
  for (const auto& [label, colour, thickness] : entries) {
    if (label.empty()) continue;
    const float width = canvas.width_of(label, style) + 1;
    if (row.w < width + 20) row = flow.cut_top(20);
    canvas.fill(row.cut_left(14, 6).centred(14, thickness), colour, thickness / 4);
    canvas.text(row.cut_left(width, 14), label, style);
  }
  flow.cut_top(8);
}

}  // namespace baccarat::art
