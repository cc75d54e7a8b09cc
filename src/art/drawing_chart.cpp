#include "art/drawing_chart.hpp"

#include "text/catalogue.hpp"

namespace baccarat::art {
namespace {

std::string column_title(int column) {
  return numbered_cell(column).player_third ? std::to_string(column) : "–";
}

void draw_short_row(Canvas& canvas, const Theme& theme, Rect row, int total, std::optional<int> lit_column) {
  for (int column = 0; column < chart_columns; ++column) {
    const ChartCell cell = numbered_cell(total * chart_columns + column);
    const bool draws = decision_at(cell).draws;
    const bool is_lit = lit_column == column;
    const Rect rect = row.column(column, chart_columns, 2);
    const Colour fill = draws ? rgb(0x1F6648) : theme.raised;
    const Colour ink = draws ? white : theme.muted;
    draw_chart_cell(canvas, rect, cell, is_lit ? theme.accent : fill, is_lit ? theme.on_accent : ink);
    if (is_lit) canvas.outline(rect.inset(-1.5F), theme.text, 4, 1.5F);
  }
}

}  // namespace

int last_total_that_always_draws() {
  int total = 0;
  while (banker_draws_against(total + 1) == any_value) ++total;
  return total;
}

void draw_short_chart(Canvas& canvas, const Theme& theme, Rect& flow, std::optional<ChartCell> lit) {
  constexpr float labels = 28;
  const int first_row = last_total_that_always_draws();
  const int lit_column = lit ? cell_number(*lit) % chart_columns : 0;
  const auto axis = [&theme](bool is_lit, Align align) {
    return TextStyle{12, is_lit ? theme.accent_text : theme.muted, is_lit, align};
  };
  Rect header = flow.cut_top(18, 2);
  header.cut_left(labels);
  for (int column = 0; column < chart_columns; ++column) {
    canvas.text(header.column(column, chart_columns, 2).centre(), column_title(column),
                axis(lit && lit_column == column, Align::centre));
  }
  for (int total = first_row; total < lowest_natural; ++total) {
    Rect row = flow.cut_top(20, 2);
    const bool row_is_lit = lit && std::max(lit->banker_total, first_row) == total;
    canvas.text(row.cut_left(labels - 5, 5), (total == first_row ? "0–" : "") + std::to_string(total),
                axis(row_is_lit, Align::right));
    draw_short_row(canvas, theme, row, total, row_is_lit ? std::optional(lit_column) : std::nullopt);
  }
  canvas.text(flow.cut_top(20), tr("chart.key"), {11, theme.muted, false, Align::right});
}

ChartGrid draw_chart_axes(Canvas& canvas, const Theme& theme, ChartGrid grid) {
  constexpr float row_label_width = 62;
  const float left = grid.cells.x;
  grid.cells.cut_left(row_label_width);
  canvas.text(grid.cells.cut_top(16), tr("map.columns"), {12, theme.muted, false, Align::centre});
  const Rect header = grid.cells.cut_top(16, 2);
  for (int column = 0; column < grid.columns; ++column) {
    canvas.text(header.column(column, grid.columns, 2).centre(), column_title(column),
                {12, theme.text, true, Align::centre});
  }
  for (int total = grid.first_row; total < grid.first_row + grid.rows; ++total) {
    canvas.text(Point{left, grid.row(total).centre().y}, tr("map.row", total), {12, theme.text});
  }
  return grid;
}

void draw_chart_cell(Canvas& canvas, Rect rect, ChartCell cell, Colour fill, Colour ink) {
  canvas.fill(rect, fill, 3);
  canvas.text(rect.centre(), tr(decision_at(cell).draws ? "chart.draws" : "chart.stands"),
              {rect.h > 22 && rect.w > 22 ? 13.0F : 10.0F, ink, true, Align::centre});
}

ChartGrid draw_long_chart(Canvas& canvas, const Theme& theme, ChartGrid grid, std::optional<ChartCell> lit) {
  grid = draw_chart_axes(canvas, theme, grid);
  for (int total = grid.first_row; total < grid.first_row + grid.rows; ++total) {
    for (int column = 0; column < grid.columns; ++column) {
      const ChartCell cell = numbered_cell(total * chart_columns + column);
      const bool draws = decision_at(cell).draws;
      const Colour fill = draws ? theme.solid.tie : theme.raised;
      const Colour ink = draws ? white : theme.muted;
      draw_chart_cell(canvas, grid.cell(total, column), cell, lit == cell ? theme.accent : fill,
                      lit == cell ? theme.on_accent : ink);
    }
  }
  return grid;
}

}  // namespace baccarat::art
