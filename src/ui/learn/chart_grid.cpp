#include "ui/learn/chart_grid.hpp"

#include "app/learn/activity.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float row_label_width = 62;
constexpr int third_card_columns = chart_columns - 1;

struct Grid {
  Rect cells;
  int first_row = 0;
  int rows = lowest_natural;
  int columns = chart_columns;

  Rect row(int total) const { return cells.row(total - first_row, rows, 2); }
  Rect cell(int total, int column) const { return row(total).column(column, columns, 2); }
};

// Labels both axes, and returns the grid less the room that they took.
Grid draw_axes(Ui& ui, Grid grid) {
  const Theme& theme = ui.theme();
  const TextStyle style{12, theme.muted, false, Align::centre};
  const float left = grid.cells.x;
  grid.cells.cut_left(row_label_width);
  ui.paint.text(grid.cells.cut_top(16), tr("map.columns"), style);
  const Rect header = grid.cells.cut_top(16, 2);
  for (int column = 0; column < grid.columns; ++column) {
    ui.paint.text(header.column(column, grid.columns, 2).centre(),
                  column < third_card_columns ? std::to_string(column) : "–",
                  {12, theme.text, true, Align::centre});
  }
  for (int total = grid.first_row; total < grid.first_row + grid.rows; ++total) {
    ui.paint.text(Point{left, grid.row(total).centre().y}, tr("map.row", total), {12, theme.text});
  }
  return grid;
}

void draw_cell(Ui& ui, Rect rect, int number, Colour fill, Colour ink) {
  ui.paint.fill(rect, fill, 3);
  ui.paint.text(rect.centre(), tr(decision_at(numbered_cell(number)).draws ? "chart.draws" : "chart.stands"),
                {rect.h > 22 && rect.w > 22 ? 13.0F : 10.0F, ink, true, Align::centre});
}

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
  const Grid grid =
      draw_axes(ui, {rect, alone ? *pointed : 0, alone ? 1 : lowest_natural, third_card_columns});
  std::string spoken;
  for (int total = grid.first_row; total < grid.first_row + grid.rows; ++total) {
    append_part(spoken, explain_rule(decision_at({total, 0})));
    for (int third = 0; third < grid.columns; ++third) {
      const ChartCell cell{total, third};
      const bool draws = decision_at(cell).draws;
      const bool lit = scene.lit_cell == cell;
      draw_cell(ui, grid.cell(total, third), cell_number(cell),
                lit     ? theme.accent
                : draws ? theme.solid.tie
                        : theme.raised,
                lit     ? theme.on_accent
                : draws ? white
                        : theme.muted);
    }
  }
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
  const Grid grid = draw_axes(ui, {rect});
  for (int number = 0; number < chart_cells; ++number) {
    const Tally& tally = progress.chart[number];
    const Rect cell = grid.cell(number / chart_columns, number % chart_columns);
    draw_tally(ui, cell, tally);
    if (tally.asked > 0) draw_cell(ui, cell, number, {}, white);
  }
  ui.note(Role::image, rect, describe_weak_cells(progress));

  Rect key = flow.cut_top(18, 2);
  const TextStyle style{12, theme.muted};
  for (const auto& [name, tally] :
       {std::pair{"map.right", Tally{1}}, std::pair{"map.missed", Tally{1, 1, true}},
        std::pair{"map.unmet", Tally{}}}) {
    draw_tally(ui, key.cut_left(14, 5).centred(14, 14), tally);
    ui.paint.text(key.cut_left(ui.paint.width_of(tr(name), style) + 1, 12), tr(name), style);
  }
  ui.paint.text(flow.cut_top(18, gap), tr("map.key"), style);
}

}  // namespace baccarat::ui
