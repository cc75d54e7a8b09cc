#include "ui/replay/transport.hpp"

#include <vector>

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

// `step` is 1 for a card and 2 for a round, negative going back, and 0 for play or pause.
void draw_icon(Ui& ui, Point centre, int step, bool playing, Colour ink) {
  const float way = step < 0 ? -1 : 1;
  const auto at = [&](float x, float y) { return centre + Point{x * way, y}; };
  if (step == 0 && playing) {
    for (const float x : {-4.0F, 4.0F}) ui.paint.fill(Rect::around(at(x, 0), 4.5F, 16), ink, 1);
  } else if (step == 0) {
    ui.paint.polygon({at(-5, -9), at(10, 0), at(-5, 9)}, ink);
  } else if (step == 1 || step == -1) {
    const std::array chevron{at(-3, -7), at(4, 0), at(-3, 7)};
    ui.paint.polyline(chevron, ink, 2.4F);
  } else {
    ui.paint.polygon({at(-7, -7), at(4, 0), at(-7, 7)}, ink);
    ui.paint.fill(Rect::around(at(5.5F, 0), 2.5F, 14), ink);
  }
}

// Marks the highest and lowest of each stretch too, so that no peak is lost between two points.
void draw_line(Ui& ui, Rect plot, std::span<const history::ChartStretch> stretches) {
  const auto count = static_cast<int>(stretches.size());
  std::int64_t low = stretches[0].lowest;
  std::int64_t high = low;
  for (const history::ChartStretch& stretch : stretches) {
    low = std::min(low, stretch.lowest);
    high = std::max(high, stretch.highest);
  }
  const auto y = [&](std::int64_t level) {
    return plot.bottom() -
           plot.h * (high > low ? static_cast<float>(level - low) / static_cast<float>(high - low) : 0.5F);
  };
  const Theme& theme = ui.theme();
  if (low < 0 && high > 0) ui.paint.line({plot.x, y(0)}, {plot.right(), y(0)}, theme.line);
  std::vector<Point> points;
  for (int i = 0; i < count; ++i) {
    const history::ChartStretch& stretch = stretches[i];
    const float x = plot.x + plot.w * static_cast<float>(i) / static_cast<float>(std::max(count - 1, 1));
    if (stretch.highest > stretch.lowest)
      ui.paint.line({x, y(stretch.lowest)}, {x, y(stretch.highest)}, theme.accent_text.faded(0.35F), 2);
    if (stretch.has_problem) ui.paint.polygon({{-3, 8}, {0, 2}, {3, 8}}, theme.bad, {x, plot.bottom()});
    points.push_back({x, y(stretch.last)});
  }
  for (std::size_t i = 1; i < points.size(); ++i)
    ui.paint.line(points[i - 1], points[i], theme.accent_text, 1.6F);
}

}  // namespace

void draw_step_buttons(Ui& ui, Rect row, Viewer& viewer) {
  static constexpr std::array<std::string_view, 6> keys{"viewer.previous-round", "viewer.previous-card",
                                                        "viewer.play",           "viewer.next-card",
                                                        "viewer.next-round",     "viewer.pause"};
  const float spacing = std::min(6.0F, (row.w - 5 * touch_size) / 4);
  for (int step = -2; step <= 2; ++step) {
    const Rect rect = row.column(step + 2, 5, spacing);
    const bool enabled = step == 0 || !(step < 0 ? viewer.playback.at_start() : viewer.playback.at_end());
    const bool clicked = button(
        ui, rect,
        {std::string(keys[step + 2]), "", tr(keys[step == 0 && viewer.playback.playing() ? 5 : step + 2]),
         step == 0 ? Look::primary : Look::plain, enabled});
    draw_icon(ui, rect.centre(), step, viewer.playback.playing(),
              step == 0 ? ui.theme().on_accent : ui.theme().text.faded(enabled ? 1 : 0.35F));
    if (!clicked) continue;
    if (step == 0) viewer.playback.set_playing(!viewer.playback.playing());
    if (step == 1 || step == -1) viewer.playback.step_card(step);
    if (step == 2 || step == -2) viewer.playback.step_round(step / 2);
  }
}

void draw_scrubber(Ui& ui, Rect rect, Viewer& viewer) {
  const int index = viewer.playback.moment().index;
  const int chosen = slider(ui, rect, "viewer.scrubber", tr("viewer.scrubber"),
                            viewer.playback.place() + ". " + viewer.playback.moment().call, index,
                            viewer.timeline().rounds() - 1);
  if (chosen != index) viewer.playback.go_to(chosen, false);
}

void draw_chart(Ui& ui, Rect rect, Viewer& viewer) {
  const Theme& theme = ui.theme();
  const history::Timeline& timeline = viewer.timeline();
  const history::Chart& chart = timeline.report().chart;
  const Press press = ui.control({.role = Role::button,
                                  .id = "viewer.chart",
                                  .name = tr("viewer.chart", chart.description),
                                  .rect = rect});
  Rect plot = rect.inset(11, 0);
  Rect caption = plot.cut_top(16, 4);
  ui.paint.text(caption.cut_right(caption.w * 0.45F), chart.range, {12, theme.muted, false, Align::right});
  ui.paint.text(caption, chart.title, {12, theme.muted, true});
  plot.cut_bottom(9);
  const auto last = static_cast<float>(timeline.rounds() - 1);
  if (press.by_pointer) {
    viewer.playback.go_to(static_cast<int>(std::round(clamp01((ui.pointer().x - plot.x) / plot.w) * last)),
                          press.clicked);
  } else if (press.clicked) {
    ui.focus("viewer.scrubber");
  }
  draw_line(ui, plot, chart.stretches);
  const float x = plot.x + plot.w * static_cast<float>(viewer.playback.moment().index) / std::max(last, 1.0F);
  ui.paint.line({x, plot.y - 2}, {x, plot.bottom() + 8}, theme.text, 1.5F);
}

void take_transport_keys(Ui& ui, Viewer& viewer) {
  if (ui.take_key("ArrowRight")) viewer.playback.step_card(1);
  if (ui.take_key("ArrowLeft")) viewer.playback.step_card(-1);
  if (ui.take_key("ArrowDown") || ui.take_key("PageDown")) viewer.playback.step_round(1);
  if (ui.take_key("ArrowUp") || ui.take_key("PageUp")) viewer.playback.step_round(-1);
  if (ui.take_key("Home")) viewer.playback.go_to(0);
  if (ui.take_key("End")) viewer.playback.go_to(viewer.timeline().rounds() - 1);
  if (ui.take_key(" ")) viewer.playback.set_playing(!viewer.playback.playing());
}

}  // namespace baccarat::ui
