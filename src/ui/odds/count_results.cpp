#include "ui/odds/count_results.hpp"

#include "odds/odds.hpp"
#include "sim/count/count_tally.hpp"
#include "sim/count/count_words.hpp"
#include "sim/report_words.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "ui/odds/chart.hpp"
#include "ui/odds/parts.hpp"

namespace baccarat::ui {
namespace {

struct EdgeChart {
  std::string title;
  Axis x;
  int bin_width = 1;
  std::span<const CountBin> bins;
  std::optional<Trigger> trigger;
};

void draw_edges(Ui& ui, Rect& flow, const CountReport& report, const EdgeChart& spec) {
  constexpr float height = 214;
  const Theme& theme = ui.theme();
  std::vector<CountBin> bins;
  Axis edge{tr("count.axis.edge"), 0, 0};
  for (const CountBin& bin : spec.bins) {
    if (!is_charted(report, bin)) continue;
    bins.push_back(bin);
    for (const double end : {bin.edge - bin.margin, bin.edge + bin.margin}) edge.include(100 * end);
  }
  heading(ui, flow, spec.title);
  if (bins.empty()) return footnote(ui, flow, tr("count.chart.empty"));
  const Plot chart =
      chart_in(ui, flow.cut_top(height), spec.x, edge,
               tr("count.chart.name", spec.title, edge_text(bins.front()), decimal(bins.front().from, 0),
                  edge_text(bins.back()), decimal(bins.back().from, 0)));
  for (const CountBin& bin : bins) {
    const Point top = chart.at(bin.from, 100 * std::max(bin.edge, 0.0));
    const Point foot = chart.at(bin.from + spec.bin_width, 100 * std::min(bin.edge, 0.0));
    ui.paint.fill({top.x + 1, top.y, foot.x - top.x - 2, std::max(foot.y - top.y, 1.0F)},
                  bin.edge < 0 ? theme.bad : theme.good);
    const double middle = bin.from + spec.bin_width / 2.0;
    const Point high = chart.at(middle, 100 * (bin.edge + bin.margin));
    const Point low = chart.at(middle, 100 * (bin.edge - bin.margin));
    if (bin.margin > 0) ui.paint.fill({high.x - 0.75F, high.y, 1.5F, low.y - high.y}, theme.text);
  }
  if (spec.trigger) {
    const double at = std::clamp(spec.trigger->hundredths / 100.0, spec.x.low, spec.x.high);
    ui.paint.polyline(std::vector{chart.at(at, edge.low), chart.at(at, edge.high)}, theme.accent_text, 2);
  }
  draw_key(ui.paint, theme, flow,
           {{std::ranges::max(bins, {}, &CountBin::edge).edge >= 0 ? tr("count.key.gain") : "", theme.good},
            {std::ranges::min(bins, {}, &CountBin::edge).edge < 0 ? tr("count.key.loss") : "", theme.bad},
            {report.perfect ? "" : tr("count.key.interval"), theme.text, 1.5F},
            {spec.trigger ? tr("count.key.trigger") : "", theme.accent_text, 2}});
}

void draw_edge_charts(Ui& ui, Rect& flow, const CardCounter::Run& run) {
  const CountReport& report = run.report;
  const auto& counts = report.by_count;
  const bool side_by_side = flow.w >= 700 && !counts.empty();
  Rect left = side_by_side ? flow.column(0, 2, 24) : flow;
  if (!counts.empty()) {
    const int width = counts.size() > 1 ? counts[1].from - counts[0].from : 1;
    const Axis x{tr("count.axis.count"), static_cast<double>(counts.front().from),
                 static_cast<double>(counts.back().from + width)};
    draw_edges(ui, left, report, {tr("count.chart.count"), x, width, counts, report.trigger});
  }
  Rect right = side_by_side ? flow.column(1, 2, 24) : left;
  const int decks = run.plan.deal.table.rules.decks;
  draw_edges(ui, right, report,
             {tr("count.chart.depth"),
              {tr("odds.axis.cards"), 0, static_cast<double>(decks * cards_per_deck)},
              CountTally::cards_in_depth(decks),
              report.by_depth});
  flow.cut_top(std::max(left.y, right.y) - flow.y);
}

void draw_effects(Ui& ui, Rect& flow, const CountReport& report) {
  const Theme& theme = ui.theme();
  heading(ui, flow, tr("count.effects"));
  Tiles cells(flow, 56, 66, flow.w > 640 ? 10 : 5);
  for (const int worth : tag_order) {
    Rect cell = cells.next();
    const std::string tag = (report.tags[worth] > 0 ? "+" : "") + decimal(report.tags[worth], 0);
    const std::string effect = effect_text(report.effects[worth]);
    ui.note(Role::text, cell,
            list_of(std::array{tr("widget.titled", tr("count.tag-for", worth_text(worth)), tag),
                               tr("widget.titled", tr("count.effect"), effect)}));
    ui.paint.fill(cell, theme.raised, 8);
    cell = cell.inset(3, 4);
    ui.paint.text(cell.cut_top(18), worth_text(worth), {14, theme.text, true, Align::centre});
    ui.paint.text(cell.cut_top(16), effect, {12, theme.muted, false, Align::centre});
    ui.paint.text(cell, tag, {18, theme.accent_text, true, Align::centre});
  }
  footnote(ui, flow, tr("count.effects.about", decimal(report.correlation, 3)));
}

void draw_bin_numbers(Ui& ui, Rect& flow, const CountReport& report) {
  if (!report.by_count.empty()) heading(ui, flow, tr("count.chart.count"), 14);
  for (std::size_t i = 0; i < report.by_count.size(); ++i) {
    if (is_charted(report, report.by_count[i]))
      fact(ui, flow, count_range_text(report, i), edge_text(report.by_count[i]));
  }
  heading(ui, flow, tr("count.chart.depth"), 14);
  for (const CountBin& bin : report.by_depth) {
    const std::string share = share_text(static_cast<double>(bin.bets) / static_cast<double>(bin.rounds));
    fact(ui, flow, tr("count.depth.row", bin.from, share), is_charted(report, bin) ? edge_text(bin) : "–");
  }
  flow.cut_top(gap);
}

}  // namespace

void draw_count_results(Ui& ui, Rect& flow, const CardCounter::Run& run, bool& shows_numbers) {
  const CountReport& report = run.report;
  footnote(ui, flow, count_terms(run.plan, report));
  Tiles figures(flow, 300, 24, 2);
  for (const auto& [title, value] : count_figures(report)) {
    Rect cell = figures.next();
    if (cell.w < flow.w) cell.cut_right(24);
    fact(ui, cell, title, value);
  }
  paragraph(ui, flow, verdict_text(report), {15, ui.theme().accent_text});
  paragraph(ui, flow, strategy_text(run.plan, report), {14});
  if (report.tags != Tags{}) draw_effects(ui, flow, report);
  draw_edge_charts(ui, flow, run);
  paragraph(ui, flow, count_moral(), {14});
  if (report.margin > 0) footnote(ui, flow, tr("sim.interval"));
  footnote(
      ui, flow,
      in_turn(rules_sentence(run.plan.deal.table.rules), tr("sim.seed", std::to_string(run.plan.deal.seed))));
  if (toggle(ui, flow, "count.numbers", tr("sim.numbers"), shows_numbers)) shows_numbers = !shows_numbers;
  if (shows_numbers) draw_bin_numbers(ui, flow, report);
}

}  // namespace baccarat::ui
