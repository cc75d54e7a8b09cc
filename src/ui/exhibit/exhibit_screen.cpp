#include "art/drawing_chart.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/model_screen.hpp"
#include "ui/panels/roads.hpp"

namespace baccarat::ui {
namespace {

std::string explain_cell(ChartCell cell) {
  const Decision decision = decision_at(cell);
  std::string text = cell.player_third ? tr("exhibit.cell", cell.banker_total, *cell.player_third)
                                       : tr("exhibit.cell-stood", cell.banker_total);
  append_part(text, explain_rule(decision));
  append_part(text, explain_verdict(decision));
  return text;
}

// The roads or the drawing chart, alone, with words for whatever is pressed.
class ExhibitScreen {
public:
  ExhibitScreen(Context context, ExhibitMode& mode) : game_(context.game), mode_(mode) {}

  void start() { roads_.select_latest(mode_.results()); }

  void draw(Ui& ui, Rect area) {
    area = area.centred(std::min(area.w, 960.0F), area.h).inset(gap);
    const bool is_chart = game_.is_in(Mode::chart);
    Rect flow = ui.begin_scroll("exhibit", tr(is_chart ? "chart.title" : "roads.title"), area);
    if (is_chart) {
      draw_chart(ui, flow, area.h);
    } else if (const auto road = game_.options().game.road) {
      roads_.draw_one(ui, flow, mode_.results(), *road);
    } else {
      roads_.draw_explained(ui, flow, mode_.results(), {});
    }
    if (!game_.options().embedded &&
        button(ui, flow.cut_top(touch_size), {"exhibit.leave", tr("welcome.learn")}))
      game_.leave_mode();
    ui.end_scroll(flow);
  }

private:
  void draw_chart(Ui& ui, Rect& flow, float height) {
    const int before = cell_;
    const bool is_wide = flow.w > 520;
    heading(ui, flow, tr("chart.title"));
    const Rect rect = flow.cut_top(std::clamp(height - (is_wide ? 180 : 262), 190.0F, 330.0F), 4);
    const ChartGrid grid = draw_long_chart(ui.paint, ui.theme(), {rect}, numbered_cell(cell_));
    const Press press = ui.control(
        {.role = Role::button, .id = "exhibit.chart", .name = tr("exhibit.chart"), .rect = grid.cells});
    if (press.clicked) cell_ = press.by_pointer ? cell_at(grid, ui.pointer()) : (cell_ + 1) % chart_cells;
    label(ui, flow.cut_top(18, 4), tr("chart.key"), {12, ui.theme().muted, false, Align::right});

    const Rect box = flow.cut_top(is_wide ? 56 : 80, gap);
    const std::string text = explain_cell(numbered_cell(cell_));
    ui.paint.fill(box, ui.theme().raised, 10);
    ui.paint.fitted_lines(box.inset(12, 6), text, {15, ui.theme().text});
    ui.note(Role::text, box, text, "exhibit.words");
    draw_steppers(ui, flow, is_wide);
    if (cell_ != before) game_.announce(explain_cell(numbered_cell(cell_)));
  }

  // A cell is smaller than a thumb, and these also serve keys and screen readers.
  void draw_steppers(Ui& ui, Rect& flow, bool side_by_side) {
    const ChartCell cell = numbered_cell(cell_);
    const int column = cell_ % chart_columns;
    Rect place = side_by_side ? flow.column(0, 2, 32) : flow;
    cell_ += chart_columns * stepper(ui, place, "exhibit.total", tr("exhibit.total"),
                                     std::to_string(cell.banker_total), cell.banker_total > 0,
                                     cell.banker_total + 1 < lowest_natural);
    if (side_by_side) place = flow.column(1, 2, 32);
    cell_ += stepper(ui, place, "exhibit.third", tr("exhibit.third"),
                     cell.player_third ? std::to_string(column) : tr("exhibit.no-third"), column > 0,
                     column + 1 < chart_columns);
    flow.cut_top(place.y - flow.y);
  }

  static int cell_at(const ChartGrid& grid, Point point) {
    const auto index = [](float offset, float extent, int count) {
      return std::clamp(static_cast<int>(offset / extent * static_cast<float>(count)), 0, count - 1);
    };
    return index(point.y - grid.cells.y, grid.cells.h, grid.rows) * chart_columns +
           index(point.x - grid.cells.x, grid.cells.w, grid.columns);
  }

  Game& game_;
  ExhibitMode& mode_;
  RoadsPanel roads_;
  int cell_ = 3 * chart_columns + 8;  // the exception that everyone asks about
};

}  // namespace

std::unique_ptr<Screen> make_exhibit_screen(Context context) {
  return make_screen<ExhibitScreen, ExhibitMode>(context);
}

}  // namespace baccarat::ui
