#include "ui/odds/parts.hpp"

#include "text/catalogue.hpp"
#include "ui/panels/rule_controls.hpp"

namespace baccarat::ui {
namespace {

constexpr float tile_gap = 6;

}  // namespace

Rect padded_panel(Ui& ui, Rect rect) {
  return panel(ui, rect, rect.w < PageLayout::controls_width ? 12 : 16);
}

Rect begin_panel(Ui& ui, Rect rect, const std::string& id, const std::string& name) {
  return ui.begin_scroll(id, name, padded_panel(ui, rect));
}

Tiles::Tiles(Rect& flow, float least_width, float height, int most_in_row)
    : flow_(flow),
      height_(height),
      columns_(std::clamp(static_cast<int>((flow.w + tile_gap) / (least_width + tile_gap)), 1, most_in_row)) {
}

Rect Tiles::next() {
  const int column = count_++ % columns_;
  if (column == 0) row_ = flow_.cut_top(height_, tile_gap);
  return row_.column(column, columns_, tile_gap);
}

bool tile(Ui& ui, Rect rect, std::string id, std::string name, bool chosen, Role role) {
  const Theme& theme = ui.theme();
  const Press press = ui.control(
      {.role = role, .id = std::move(id), .name = std::move(name), .rect = rect, .selected = chosen});
  ui.paint.fill(rect, mix(theme.raised, theme.text, press.hovered ? 0.05F : 0), 10);
  ui.paint.outline(rect.inset(chosen ? 1 : 0), chosen ? theme.accent_text : theme.line.faded(0.6F), 10,
                   chosen ? 2.5F : 1);
  return press.clicked;
}

void titled_value(Ui& ui, Rect row, std::string_view title, const TextStyle& title_style,
                  std::string_view value, TextStyle value_style) {
  value_style.align = Align::right;
  ui.paint.text(row.cut_right(ui.paint.width_of(value, value_style) + 1, gap), value, value_style);
  ui.paint.text(row, title, title_style);
}

Rules rules_controls(Ui& ui, Rect& flow, Rules rules, int most_decks) {
  rules.set = choose_rule_set(ui, flow, "odds.rules", tr("settings.rules"), rules.set);
  rules.decks = step_decks(ui, flow, "odds.decks", tr("settings.decks"), rules.decks, most_decks);
  rules.tie_pays = step_tie_pays(ui, flow, "odds.tie", rules.tie_pays);
  return rules;
}

void footnote(Ui& ui, Rect& flow, std::string text) {
  paragraph(ui, flow, std::move(text), {13, ui.theme().muted});
}

}  // namespace baccarat::ui
