#include "ui/odds/returns_table.hpp"

#include <array>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

void draw_returns(Ui& ui, Rect& flow, const ReturnsTable& table) {
  constexpr float least_row_height = 24;
  const Theme& theme = ui.theme();
  const float size = flow.w < 400 ? 12 : 13;
  const auto& headings = table.rows.front();
  std::array<float, 4> widths{};
  for (const auto& cells : table.rows) {
    for (std::size_t i = 1; i < cells.size(); ++i)
      widths[i] =
          std::max(widths[i], std::min(ui.paint.width_of(cells[i], {size, {}, true}) + gap, flow.w / 4));
  }
  const float label_width = flow.w - widths[1] - widths[2] - widths[3];
  for (const auto& cells : table.rows) {
    const bool is_heading = &cells == &headings;
    const bool is_total = &cells == &table.rows.back();
    TextStyle style{size, is_heading ? theme.muted : theme.text, is_heading || is_total};
    const float label_height = ui.paint.height_of(cells[0], style, label_width);
    Rect row = flow.cut_top(std::max(least_row_height, label_height + 6));
    if (is_heading || is_total) ui.paint.fill({row.x, is_total ? row.y : row.bottom(), row.w, 1}, theme.line);
    std::string words = cells[0];
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (!cells[i].empty()) append_item(words, tr("widget.titled", headings[i], cells[i]));
    }
    if (!is_heading) ui.note(Role::text, row, words);
    ui.paint.lines(row.cut_left(label_width).centred(label_width, label_height), cells[0], style);
    style.align = Align::right;
    for (std::size_t i = 1; i < cells.size(); ++i) ui.paint.text(row.cut_left(widths[i]), cells[i], style);
  }
  flow.cut_top(4);
  paragraph(ui, flow, table.summary, {13, theme.muted});
}

}  // namespace baccarat::ui
