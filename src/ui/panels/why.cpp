#include "ui/panels/why.hpp"

#include <bit>

#include "art/drawing_chart.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

void titled(Ui& ui, Rect& flow, const std::string& title, const std::string& aside) {
  Rect row = flow.cut_top(24, 4);
  ui.note(Role::heading, row, tr("widget.titled", title, aside));
  const TextStyle style{14, ui.theme().text, true};
  ui.paint.text(row.cut_left(ui.paint.width_of(title, style) + 1, gap), title, style);
  ui.paint.text(row, aside, {12, ui.theme().muted, false, Align::right});
}

}  // namespace

void draw_why_steps(Ui& ui, Rect& flow, std::span<const WhyStep> steps) {
  const Theme& theme = ui.theme();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const bool latest = i + 1 == steps.size();
    const Point badge{flow.x + 12, flow.y + 12};
    ui.paint.disc(badge, 12, latest ? theme.accent : theme.raised);
    ui.paint.text(badge, std::to_string(i + 1),
                  {13, latest ? theme.on_accent : theme.text, true, Align::centre});
    Rect text{flow.x + 34, flow.y + 2, flow.w - 34, flow.h};
    paragraph(ui, text, steps[i].text, {14}, 0);
    paragraph(ui, text, steps[i].detail, {14, theme.muted}, 0);
    flow.cut_top(std::max(text.y - flow.y, 24.0F), 6);
  }
}

void draw_drawing_chart(Ui& ui, Rect& flow, std::optional<ChartCell> lit) {
  titled(ui, flow, tr("chart.title"), tr("chart.aside"));
  const Rect top = flow;
  draw_short_chart(ui.paint, ui.theme(), flow, lit);
  const int first_row = last_total_that_always_draws();
  const auto highest_drawing_total = std::bit_width(drawing_totals.bits) - 1;
  std::string spoken = tr("chart.always", first_row);
  for (int total = first_row + 1; total < lowest_natural; ++total)
    append_part(spoken, explain_rule(decision_at({total, 0})));
  append_part(spoken, tr("chart.stood", highest_drawing_total));
  ui.note(Role::image, {top.x, top.y, top.w, flow.y - top.y}, std::move(spoken));
}

void draw_bet_costs(Ui& ui, Rect& flow, const ByBet<double>& edges, const Settings& table,
                    std::optional<Bet> lit) {
  const Theme& theme = ui.theme();
  titled(ui, flow, tr("costs.title"), tr("costs.aside"));
  std::vector<Bet> bets;
  for (const Bet bet : bets_of(table.rules)) {
    const auto place =
        std::ranges::find_if(bets, [&](Bet other) { return edges[other] > edges[bet] + 1e-9; });
    if (table.offered[bet]) bets.insert(place, bet);
  }
  for (const Bet bet : bets) {
    Rect row = flow.cut_top(22);
    if (lit == bet) ui.paint.outline(row.inset(-6, 0), theme.accent_text, 6, 2);
    const std::string cost = decimal(edges[bet] * 100, 2);
    ui.note(Role::text, row, tr("costs.row", display(bet), cost));
    ui.paint.text(row.cut_left(98), display(bet), {13, theme.text});
    ui.paint.text(row.cut_right(44, 4), cost, {13, theme.text, true, Align::right});
    const float share = clamp01(static_cast<float>(edges[bet] / edges[bets.back()]));
    ui.paint.fill({row.x, row.centre().y - 5, row.w * share, 10},
                  is_side_bet(bet) ? theme.muted : theme.ink[static_cast<Winner>(bet)], 3);
  }
}

}  // namespace baccarat::ui
