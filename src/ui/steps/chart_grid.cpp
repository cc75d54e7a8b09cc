#include "ui/steps/chart_grid.hpp"

#include "app/steps/activity.hpp"
#include "art/drawing_chart.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

// A miss has a frame as well as a colour.
void draw_tally(Ui& ui, Rect rect, const Tally& tally) {
  const Theme& theme = ui.theme();
  ui.paint.fill(rect, tally.weak ? theme.solid.banker : tally.asked > 0 ? theme.solid.tie : theme.raised, 3);
  if (tally.weak) ui.paint.outline(rect, theme.text, 3, 2);
}

}  // namespace

void draw_lesson_chart(Ui& ui, Rect rect, const Scene& scene) {
  const Theme& theme = ui.theme();
  const auto& pointed = scene.pointer.chart_row;
  const bool alone = pointed && rect.h < whole_chart_height;
  const ChartGrid grid = draw_long_chart(
      ui.paint, theme, {rect, alone ? *pointed : 0, alone ? 1 : lowest_natural, chart_columns - 1},
      scene.lit_cell);
  std::string spoken;
  for (int total = grid.first_row; total < grid.first_row + grid.rows; ++total)
    append_part(spoken, explain_rule(decision_at({total, 0})));
  if (pointed && !alone) {
    const Rect row = grid.row(*pointed);
    ui.paint.outline({rect.x - 5, row.y - 2, rect.w + 8, row.h + 4}, theme.accent_text, 5, 2);
  }
  ui.note(Role::image, rect, std::move(spoken));
}

void draw_weak_map(Ui& ui, Rect& flow, const Progress& progress) {
  const Theme& theme = ui.theme();
  heading(ui, flow, tr("map.title"));
  const Rect rect = flow.cut_top(34 + lowest_natural * 19, gap);
  const ChartGrid grid = draw_chart_axes(ui.paint, theme, {rect});
  for (int number = 0; number < chart_cells; ++number) {
    const Tally& tally = progress.chart[number];
    const Rect cell = grid.cell(number / chart_columns, number % chart_columns);
    draw_tally(ui, cell, tally);
    if (tally.asked > 0) draw_chart_cell(ui.paint, cell, numbered_cell(number), {}, white);
  }
  ui.note(Role::image, rect, describe_weak_cells(progress));

  Rect key = flow.cut_top(18, 2);
  const TextStyle style{12, theme.muted};
  for (const auto& [name, tally] :
       {std::pair{tr("map.right"), Tally{1}}, std::pair{tr("map.missed"), Tally{1, 1, true}},
        std::pair{tr("map.unmet"), Tally{}}}) {
    draw_tally(ui, key.cut_left(14, 5).centred(14, 14), tally);
    ui.paint.text(key.cut_left(ui.paint.width_of(name, style) + 1, 12), name, style);
  }
  ui.paint.text(flow.cut_top(18, gap), tr("map.key"), style);
}

}  // namespace baccarat::ui
