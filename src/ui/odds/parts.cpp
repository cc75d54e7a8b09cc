#include "ui/odds/parts.hpp"

#include <array>

#include "text/catalogue.hpp"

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

bool tile(Ui& ui, Rect rect, std::string id, std::string name, bool chosen) {
  const Theme& theme = ui.theme();
  const Press press = ui.control(
      {.role = Role::toggle, .id = std::move(id), .name = std::move(name), .rect = rect, .selected = chosen});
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

Rules rules_controls(Ui& ui, Rect& flow, Rules rules) {
  std::array<std::string, rule_set_names.size()> labels;
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = display(static_cast<RuleSet>(i));
  const int set = choice(ui, flow, "odds.rules", tr("settings.rules"), labels, static_cast<int>(rules.set));
  if (set >= 0) rules.set = static_cast<RuleSet>(set);
  rules.decks += stepper(ui, flow, "odds.decks", tr("settings.decks"), std::to_string(rules.decks),
                         rules.decks > 1, rules.decks < max_decks);
  const bool usual_tie = rules.tie_pays == Rules{}.tie_pays;
  rules.tie_pays += stepper(ui, flow, "odds.tie", tr("settings.tie"), tr("pays.one", rules.tie_pays),
                            !usual_tie, usual_tie);
  return rules;
}

void footnote(Ui& ui, Rect& flow, std::string text) {
  paragraph(ui, flow, std::move(text), {13, ui.theme().muted});
}

}  // namespace baccarat::ui
