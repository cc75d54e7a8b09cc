#include "sim/count/count_words.hpp"

#include <cmath>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// Under this many units a shoe, an edge is not worth a sentence about its swings.
constexpr double next_to_nothing = 0.02;

// The decimals that show two digits of it, and at least `fewest`.
int places_for(double size, int fewest) {
  constexpr int most_places = 7;
  int places = fewest;
  double shown = std::abs(size);
  for (int i = 0; i < fewest; ++i) shown *= 10;
  for (; shown > 0 && shown < 10 && places < most_places; shown *= 10) ++places;
  return places;
}

std::string with_sign(double number, int places, const NumberStyle& style) {
  return (number > 0 ? "+" : "") + style.decimal(number, places);
}

// To two digits, since it comes from an estimate.
Count roughly(double number) {
  std::int64_t scale = 1;
  for (; number >= 100; number /= 10) scale *= 10;
  return Count(std::max<std::int64_t>(std::llround(number), 1) * scale);
}

}  // namespace

std::string count_terms(const CountPlan& plan, const CountReport& report) {
  return tr("count.terms", display(plan.deal.bet), as_percent(decimal(100 * report.house_edge, 2)),
            Count(report.shoes), Count(report.rounds), plan.deal.table.cut_in_shoe());
}

std::string strategy_text(const CountPlan& plan, const CountReport& report) {
  std::string text = report.effects == Effects{} ? tr("count.no-effects") : "";
  if (report.perfect) return in_turn(text, tr("count.perfect"));
  append_part(text, tr("count.true-count"));
  if (!report.trigger) return in_turn(text, tr("count.no-trigger"));
  append_part(text, tr("count.trigger.rule", display(Money{report.trigger->hundredths})));
  return plan.trigger ? text : in_turn(text, tr("count.trigger.chosen"));
}

std::vector<std::pair<std::string, std::string>> count_figures(const CountReport& report,
                                                               const NumberStyle& style) {
  const double share = 100 * report.bet_share();
  const int places = places_for(report.margin > 0 ? report.margin : report.per_shoe, 2);
  std::string units = with_sign(report.per_shoe, places, style);
  if (report.margin > 0) units += " ± " + style.decimal(report.margin, places);
  return {{tr("count.bet-share"), as_percent(style.decimal(share, places_for(share, 2)))},
          {tr("count.edge"), report.bets == 0 ? "–" : as_percent(with_sign(100 * report.edge, 2, style))},
          {tr("count.per-shoe"), units},
          {tr("count.swing"), style.decimal(report.swing, places_for(report.swing, 1))}};
}

std::string verdict_text(const CountReport& report) {
  if (report.house_edge < 0) return tr("count.verdict.favoured");
  if (report.no_interval == NoInterval::cannot_win) return tr("sim.no-interval.cannot-win");
  if (report.bets == 0) return tr("count.verdict.never");
  if (report.no_interval) return tr("count.verdict.too-few");
  if (report.per_shoe + report.margin < 0) return tr("count.verdict.loses");
  if (report.per_shoe - report.margin <= 0) return tr("count.verdict.unsure");
  if (report.per_shoe < next_to_nothing) return tr("count.verdict.tiny", roughly(1 / report.per_shoe));
  // Then the mean gain is one standard deviation.
  const double ratio = report.swing / report.per_shoe;
  return tr("count.verdict.real", roughly(ratio * ratio));
}

std::string count_moral() { return in_turn(tr("count.moral.main"), tr("count.moral.casinos")); }

std::string effect_text(double effect, const NumberStyle& style) { return with_sign(100 * effect, 4, style); }

std::string edge_text(const CountBin& bin, const NumberStyle& style) {
  const std::string edge = as_percent(with_sign(100 * bin.edge, 2, style));
  return bin.margin > 0 ? edge + " ± " + style.decimal(100 * bin.margin, 2) : edge;
}

std::string count_range_text(const CountReport& report, std::size_t bin, const NumberStyle& style) {
  const auto from = [&](std::size_t index) { return style.decimal(report.by_count[index].from, 0); };
  if (bin + 1 == report.by_count.size()) return tr("count.range.last", from(bin));
  return bin == 0 ? tr("count.range.first", from(1)) : tr("count.range", from(bin), from(bin + 1));
}

}  // namespace baccarat
