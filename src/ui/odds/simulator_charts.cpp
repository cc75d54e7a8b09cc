#include "ui/odds/simulator_charts.hpp"

#include "sim/report_words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/odds/chart.hpp"

namespace baccarat::ui {
namespace {

constexpr float chart_height = 228;
constexpr std::size_t median = band_percentiles.size() / 2;

double chips(Money amount) { return static_cast<double>(amount.cents) / 100; }

constexpr std::size_t mean = band_percentiles.size();

// `percentile` is an index into band_percentiles, or `mean`.
std::vector<Point> line_of(const Plot& chart, const SystemReport& system, std::size_t percentile) {
  std::vector<Point> points;
  points.reserve(system.bands.size());
  for (const Band& band : system.bands)
    points.push_back(chart.at(static_cast<double>(band.round),
                              chips(percentile == mean ? band.mean : band.bankroll[percentile])));
  return points;
}

}  // namespace

void draw_bands(Ui& ui, Rect& flow, const Simulator::Run& run, const SystemReport& system) {
  const Theme& theme = ui.theme();
  Axis bankroll{tr("sim.dial.bankroll"), chips(run.plan.bankroll - run.plan.unit), chips(run.plan.bankroll)};
  for (const SystemReport& any : run.report.systems) {
    for (const Band& band : any.bands) {
      for (const Money amount : band.bankroll) bankroll.include(chips(amount));
      bankroll.include(chips(band.mean));
    }
  }
  heading(ui, flow, tr("sim.chart.bands", display(system.system)));
  const Plot chart =
      chart_in(ui, flow.cut_top(chart_height),
               {tr("sim.axis.rounds"), 0, static_cast<double>(system.bands.back().round)}, bankroll,
               tr("sim.chart.bands.name", display(system.system),
                  band_text(run.plan, system.bands[system.bands.size() / 2]),
                  band_text(run.plan, system.bands.back())));
  const Colour outer = mix(theme.panel, theme.ink.player, 0.34F);
  const Colour inner = mix(theme.panel, theme.ink.player, 0.6F);
  for (std::size_t i = 0; i < median; ++i) {
    ui.paint.band(line_of(chart, system, i), line_of(chart, system, 2 * median - i), i == 0 ? outer : inner);
  }
  chart.level(chips(run.plan.bankroll), theme.muted);
  for (const SystemReport& other : run.report.systems)
    ui.paint.polyline(line_of(chart, other, median), theme.accent_text, 1.2F);
  ui.paint.polyline(line_of(chart, system, median), theme.text, 2.5F);
  // A system that wins a little often has a rising median. The mean shows what that costs.
  ui.paint.polyline(line_of(chart, system, mean), theme.bad, 2.5F);
  draw_key(ui.paint, theme, flow,
           {{tr("sim.key.median"), theme.text, 3},
            {tr("sim.key.mean"), theme.bad, 3},
            {tr("sim.key.half"), inner},
            {tr("sim.key.most"), outer},
            {run.report.systems.size() > 1 ? tr("sim.key.others") : "", theme.accent_text, 1.5F}});
}

void draw_spread(Ui& ui, Rect& flow, const Simulator::Run& run, const SystemReport& system) {
  const Theme& theme = ui.theme();
  const Report& report = run.report;
  Axis share{tr("sim.axis.share")};
  for (const SystemReport& any : report.systems)
    share.include(100 * report.share_of(*std::ranges::max_element(any.spread)));
  const auto peak = std::ranges::max_element(system.spread);
  heading(ui, flow, tr("sim.chart.spread", display(system.system)));
  const Plot chart = chart_in(
      ui, flow.cut_top(chart_height),
      {tr("sim.result"), chips(report.bin_edge(0)), chips(report.bin_edge(system.spread.size()))}, share,
      tr("sim.chart.spread.name", display(system.system), bin_text(report, peak - system.spread.begin()),
         share_text(report.share_of(*peak)), display_signed(system.worst), display_signed(system.best)));
  for (std::size_t bin = 0; bin < system.spread.size(); ++bin) {
    if (system.spread[bin] == 0) continue;
    const Point top = chart.at(chips(report.bin_edge(bin)), 100 * report.share_of(system.spread[bin]));
    const Point foot = chart.at(chips(report.bin_edge(bin + 1)), 0);
    const float height = std::max(foot.y - top.y, 1.0F);
    ui.paint.fill({top.x + 0.5F, foot.y - height, foot.x - top.x - 1, height},
                  report.bin_edge(bin) < Money{} ? theme.bad : theme.good);
  }
  std::string yours;
  if (system.recorded) {
    // The end bins hold all beyond them, and so does the mark.
    const double net =
        chips(std::clamp(system.recorded->net, report.bin_edge(0), report.bin_edge(system.spread.size())));
    ui.paint.polyline(std::vector{chart.at(net, 0), chart.at(net, share.high)}, theme.text, 2.5F);
    yours = tr("sim.key.yours", display_signed(system.recorded->net));
  }
  draw_key(ui.paint, theme, flow,
           {{yours, theme.text, 3},
            {tr("sim.key.behind", display_signed(system.worst)), theme.bad},
            {tr("sim.key.ahead", display_signed(system.best)), theme.good}});
}

}  // namespace baccarat::ui
