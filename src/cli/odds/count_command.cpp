#include <cmath>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/columns.hpp"
#include "cli/odds/long_run.hpp"
#include "odds/odds.hpp"
#include "sim/count/count_words.hpp"
#include "sim/count/count_work.hpp"
#include "sim/report_words.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

CountPlan count_plan_of(const Arguments& arguments) {
  CountPlan plan{.deal = plan_with(arguments, {"bet", "cut"}), .perfect = arguments.has("--perfect")};
  if (const auto text = arguments.value("--tags")) plan.tags = or_fail(parse_tags(*text), "--tags");
  if (const auto text = arguments.value("--trigger"))
    plan.trigger = or_fail(parse_trigger(*text), "--trigger");
  if (plan.perfect && (plan.tags || plan.trigger)) throw Failure(tr("cli.count.perfect-alone"));
  const bool perfect = plays_perfectly(plan, effects_of_removal(plan.deal.bet, plan.deal.table.rules));
  plan.deal.rounds = static_cast<std::int64_t>(arguments.number("--rounds", 1, most_simulated_rounds)
                                                   .value_or(usual_count_rounds(plan.deal.bet, perfect)));
  return plan;
}

// Scripts take only a hyphen for a minus.
NumberStyle for_scripts() { return {.minus = "-"}; }

std::string effects_table(const CountReport& report) {
  Columns rows{{tr("count.card"), tr("count.effect"), tr("count.tag")}};
  for (const int worth : tag_order) {
    rows.push_back({std::string(worth_text(worth)), effect_text(report.effects[worth], for_scripts()),
                    std::to_string(report.tags[worth])});
  }
  return aligned(rows) + tr("count.effects.about", decimal(report.correlation, 3)) + "\n";
}

// A bar to the left of the axis for a loss, and to the right for a gain.
std::string bar_of(double edge, double largest) {
  constexpr std::size_t reach = 12;
  const auto length = static_cast<std::size_t>(std::lround(std::min(std::abs(edge) / largest, 1.0) * reach));
  std::string bar = std::string(reach, ' ') + '|' + std::string(reach, ' ');
  return bar.replace(edge < 0 ? reach - length : reach + 1, length, length, '#');
}

std::string chart_of(const CountReport& report, bool by_depth) {
  const auto& bins = by_depth ? report.by_depth : report.by_count;
  const auto samples = [by_depth](const CountBin& bin) { return by_depth ? bin.bets : bin.rounds; };
  double largest = 1e-9;
  for (const CountBin& bin : bins) {
    if (is_charted(report, bin)) largest = std::max(largest, std::abs(bin.edge));
  }
  Columns rows{
      by_depth ? std::vector{tr("odds.axis.cards"), tr("count.bet-share"), tr("count.edge"), std::string()}
               : std::vector{tr("count.axis.count"), tr("sim.rounds"), tr("count.axis.edge"), std::string()}};
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const CountBin& bin = bins[i];
    const bool is_shown = samples(bin) > 0 && is_charted(report, bin);
    rows.push_back({by_depth ? std::to_string(bin.from) : count_range_text(report, i, for_scripts()),
                    share_text(static_cast<double>(samples(bin)) /
                               static_cast<double>(by_depth ? bin.rounds : report.rounds)),
                    is_shown ? edge_text(bin, for_scripts()) : "", bar_of(is_shown ? bin.edge : 0, largest)});
  }
  const std::string table = aligned(rows);
  std::string text;
  for (const std::string_view line : split(table, '\n'))
    text.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
  return text;
}

std::string count_text(const CountPlan& plan, const CountReport& report) {
  std::string text = count_terms(plan, report) + "\n" + rules_sentence(plan.deal.table.rules) + " " +
                     tr("sim.seed", std::to_string(plan.deal.seed)) + "\n\n";
  if (report.tags != Tags{}) text += effects_table(report) + "\n";
  Columns figures;
  for (const auto& [title, value] : count_figures(report, for_scripts())) figures.push_back({title, value});
  text += strategy_text(plan, report) + "\n\n" + aligned(figures) + "\n" + verdict_text(report) + "\n";
  if (report.margin > 0) text += tr("sim.interval") + "\n";
  text += "\n";
  if (!report.by_count.empty()) text += chart_of(report, false);
  if (report.bets > 0) text += chart_of(report, true);
  return text + count_moral() + "\n";
}

Exit run_count(const Arguments& arguments, Console& console) {
  const CountPlan plan = count_plan_of(arguments);
  CountReport report;
  run_on_threads(threads_of(arguments), plan.deal.rounds, console, [&](ThreadPool& pool) {
    CountWork work(plan);
    pool.run(work);
    report = work.report();
  });
  console.out << (arguments.json() ? to_json(plan, report) + '\n' : count_text(plan, report));
  return Exit::fine;
}

}  // namespace

Subcommand count_command() {
  return {"count", tr("cli.count.summary"), tr("cli.count.footer"),
          with_terms({{"--bet", "BET", tr("cli.sim.option.bet", join(bet_names, ", "))},
                      {"--tags", "TAGS", tr("cli.count.option.tags")},
                      {"--trigger", "COUNT", tr("cli.count.option.trigger")},
                      {"--perfect", "", tr("cli.count.option.perfect")},
                      {"--rounds", "N", tr("cli.count.option.rounds")},
                      {"--seed", "S", tr("cli.sim.option.seed")},
                      {"--threads", "T", tr("cli.sim.option.threads")},
                      {"--cut", "N", tr("cli.sim.option.cut")},
                      json_option()}),
          run_count};
}

}  // namespace baccarat::cli
