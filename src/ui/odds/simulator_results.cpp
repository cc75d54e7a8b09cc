#include "ui/odds/simulator_results.hpp"

#include "app/odds/shoe_odds.hpp"
#include "odds/odds.hpp"
#include "sim/report_words.hpp"
#include "text/language.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/simulator_charts.hpp"

namespace baccarat::ui {
namespace {

using Run = Simulator::Run;

// The confidence interval as a bar, with a tick for the exact edge in the middle. All systems share a scale.
void draw_interval(Ui& ui, Rect rect, const Report& report, const LossPerUnit& loss) {
  double reach = 1e-9;
  for (const SystemReport& other : report.systems) {
    if (other.loss.no_interval) continue;
    reach = std::max(reach, std::abs(other.loss.measured - other.loss.exact) + other.loss.margin);
  }
  const auto length = [&](double amount) { return static_cast<float>(amount / reach) * (rect.w - 8) / 2; };
  const Point measured = rect.centre() + Point{length(loss.measured - loss.exact), 0};
  const Theme& theme = ui.theme();
  ui.paint.fill(rect.centred(rect.w, 1), theme.line);
  ui.paint.fill(Rect::around(measured, 2 * length(loss.margin), 4), theme.accent_text.faded(0.6F), 2);
  ui.paint.disc(measured, 4, theme.accent_text);
  ui.paint.fill(rect.centred(2, rect.h), theme.text);
}

bool draw_system(Ui& ui, Rect rect, const Run& run, const SystemReport& system, bool charted) {
  const Theme& theme = ui.theme();
  const Report& report = run.report;
  const bool pressed =
      tile(ui, rect, key_of("sim.result.", name(system.system)), summary_text(run, system), charted);
  Rect inside = rect.inset(12, 9);
  const auto line = [&](const std::string& title, const std::string& value, Colour colour) {
    titled_value(ui, inside.cut_top(19), title, {13, theme.muted}, value, {14, colour, true});
  };
  const auto money_line = [&](const std::string& title, Money net) {
    line(title, display_signed(net), net < Money{} ? theme.bad : theme.text);
  };
  ui.paint.text(inside.cut_top(22), display(system.system), {16, theme.text, true});
  if (system.recorded) {
    money_line(tr("sim.recorded.yours"), system.recorded->net);
    money_line(tr("sim.recorded.mean"), report.per_visit(system.net));
    line(tr("sim.recorded.better"), share_text(report.share_of(system.recorded->better)), theme.text);
    line(tr("sim.recorded.worse"), share_text(report.share_of(system.recorded->worse)), theme.text);
    return pressed;
  }
  money_line(tr("sim.mean"), report.per_visit(system.net));
  line(tr("sim.ahead"), share_text(report.share_of(system.ahead)), theme.text);
  line(tr("sim.broke"), share_text(report.share_of(system.broke)), theme.text);
  line(tr("sim.loss"), loss_text(system.loss), theme.accent_text);
  line(tr("sim.edge"), cost_text(system.loss.exact), theme.text);
  if (!system.loss.no_interval) draw_interval(ui, inside.cut_bottom(12), report, system.loss);
  return pressed;
}

void draw_numbers(Ui& ui, Rect& flow, const Run& run, const SystemReport& system) {
  for (std::size_t i = 0; i < system.bands.size(); ++i) {
    if (i % 4 == 0 || i + 1 == system.bands.size())
      paragraph(ui, flow, band_text(run.plan, system.bands[i]), {13}, 4);
  }
  rule(ui, flow);
  heading(ui, flow, tr("sim.result"), 14);
  Tiles cells(flow, 230, 22, 3);
  for (std::size_t bin = 0; bin < system.spread.size(); ++bin) {
    Rect cell = cells.next();
    cell.cut_right(24);
    fact(ui, cell, bin_text(run.report, bin), share_text(run.report.share_of(system.spread[bin])));
  }
  flow.cut_top(gap);
}

void draw_charts(Ui& ui, Rect& flow, const Run& run, const SystemReport& system) {
  const bool side_by_side = flow.w >= 700;
  Rect left = side_by_side ? flow.column(0, 2, 24) : flow;
  // The spread is where recorded rounds are marked, so then it comes first.
  if (system.recorded) draw_spread(ui, left, run, system);
  if (!system.recorded) draw_bands(ui, left, run, system);
  Rect right = side_by_side ? flow.column(1, 2, 24) : left;
  if (system.recorded) draw_bands(ui, right, run, system);
  if (!system.recorded) draw_spread(ui, right, run, system);
  flow.cut_top(std::max(left.y, right.y) - flow.y);
}

void draw_run(Ui& ui, Rect& flow, const Run& run, ResultsView& view) {
  const auto& systems = run.report.systems;
  const auto found = std::ranges::find(systems, view.charted, &SystemReport::system);
  const SystemReport& charted = found == systems.end() ? systems.front() : *found;
  footnote(ui, flow, visits_sentence(run.plan));
  for (const std::string& note : run.notes) paragraph(ui, flow, note, {14, ui.theme().accent_text});
  Tiles tiles(flow, 220, charted.recorded ? 118 : 152, 3);
  for (const SystemReport& system : systems) {
    if (draw_system(ui, tiles.next(), run, system, &system == &charted)) view.charted = system.system;
  }
  paragraph(ui, flow, rule_text(charted.system), {14});
  if (charted.recorded) {
    paragraph(ui, flow, summary_text(run, charted), {14});
    paragraph(ui, flow, tr("sim.recorded.moral"), {14});
  } else {
    footnote(ui, flow, tr("sim.interval.key"));
    for (const std::string& note : interval_notes(run.report))
      paragraph(ui, flow, note, {13, ui.theme().accent_text});
  }
  draw_charts(ui, flow, run, charted);
  paragraph(ui, flow, moral_text(run.plan), {14});
  footnote(ui, flow,
           in_turn(rules_sentence(run.plan.table.rules), tr("sim.seed", std::to_string(run.plan.seed))));
  if (toggle(ui, flow, "sim.numbers", tr("sim.numbers"), view.shows_numbers))
    view.shows_numbers = !view.shows_numbers;
  if (view.shows_numbers) draw_numbers(ui, flow, run, charted);
}

}  // namespace

void draw_results(Ui& ui, Rect& flow, Simulator& model, ResultsView& view) {
  draw_run(ui, flow, *model.latest(), view);
  std::array<Button, export_names.size()> saves;
  for (std::size_t i = 0; i < saves.size(); ++i) {
    const std::string key = key_of("sim.save.", export_names[i]);
    saves[i] = {key, tr(key)};
  }
  if (const int pressed = button_rows(ui, flow, saves); pressed >= 0) model.save(pressed);
}

}  // namespace baccarat::ui
