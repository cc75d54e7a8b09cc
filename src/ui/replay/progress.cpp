#include "ui/replay/progress.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

// True if its button was pressed. With no name for one, it has none.
bool draw_bar(Ui& ui, Rect& flow, const std::string& id, const std::string& text, int percent,
              const std::string& cancel_name = {}) {
  const Theme& theme = ui.theme();
  const Rect bar = flow.cut_top(touch_size + 8, 4);
  ui.paint.fill(bar, theme.panel, panel_radius);
  ui.paint.outline(bar, theme.line, panel_radius);
  Rect inside = bar.inset(12, 4);
  const std::string cancel = tr("viewer.cancel");
  const Rect cancel_rect = cancel_name.empty() ? Rect{} : inside.cut_right(button_width(ui, cancel), 12);
  const Rect words = inside.cut_top(28);
  ui.paint.text(words, text, {14, theme.text, true});
  ui.note(Role::text, words, text, id);
  Rect track = inside.cut_top(6);
  ui.paint.fill(track, theme.line, 3);
  ui.paint.fill(track.cut_left(track.w * static_cast<float>(percent) / 100), theme.accent_text, 3);
  return !cancel_name.empty() && button(ui, cancel_rect, {id + ".cancel", cancel, cancel_name});
}

}  // namespace

void draw_progress(Ui& ui, Rect area, Viewer& viewer) {
  Rect flow = area.centred(std::min(area.w - 8, 520.0F), area.h - 8);
  if (viewer.is_reading()) {
    const Viewer::Attempt& attempt = *viewer.attempt();
    draw_bar(ui, flow, "viewer.reading", tr("viewer.reading-percent", attempt.file.name, attempt.percent),
             attempt.percent);
  }
  Exports& exports = viewer.exports;
  if (const auto percent = exports.csv_percent()) {
    if (draw_bar(ui, flow, "viewer.exporting", tr("viewer.export-percent", *percent), *percent,
                 tr("viewer.cancel-export")))
      exports.cancel(JobKind::csv);
  }
  if (const auto percent = exports.link_percent()) {
    if (draw_bar(ui, flow, "viewer.linking", tr("viewer.link-percent", *percent), *percent,
                 tr("viewer.cancel-link")))
      exports.cancel(JobKind::link);
  }
}

}  // namespace baccarat::ui
