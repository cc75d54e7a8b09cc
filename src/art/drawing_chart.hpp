#pragma once

#include <optional>

#include "art/canvas.hpp"
#include "tutor/drill_items.hpp"

// The chart of when Banker draws.
namespace baccarat::art {

// The short form, in which the totals up to this one draw against everything and share a row.
int last_total_that_always_draws();

// Cuts what it needs off the top of `flow`.
void draw_short_chart(Canvas& canvas, const Theme& theme, Rect& flow, std::optional<ChartCell> lit);

// The long form, at any size: a row for each total.
struct ChartGrid {
  Rect cells;
  int first_row = 0;
  int rows = lowest_natural;
  int columns = chart_columns;  // one fewer leaves out the column where Player stood

  Rect row(int total) const { return cells.row(total - first_row, rows, 2); }
  Rect cell(int total, int column) const { return row(total).column(column, columns, 2); }
};

// Labels both axes, and returns the grid less the room that they took.
ChartGrid draw_chart_axes(Canvas& canvas, const Theme& theme, ChartGrid grid);
void draw_chart_cell(Canvas& canvas, Rect rect, ChartCell cell, Colour fill, Colour ink);

// Its axes and every cell. Returns the grid as draw_chart_axes does.
ChartGrid draw_long_chart(Canvas& canvas, const Theme& theme, ChartGrid grid, std::optional<ChartCell> lit);

}  // namespace baccarat::art
