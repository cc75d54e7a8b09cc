#include "cli/odds/simulation_output.hpp"

#include <algorithm>

#include "cli/io/columns.hpp"
#include "odds/odds.hpp"
#include "sim/report_words.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

// Scripts read these figures, and take only a hyphen for a minus.
NumberStyle with_hyphen() { return {.minus = "-"}; }

std::string wins_table(const Plan& plan, const Report& report) {
  const Odds exact = *odds_of(full_shoe(plan.table.rules.decks), plan.table.rules);
  const auto percent = [](std::int64_t part, std::int64_t whole) {
    return decimal(100 * static_cast<double>(part) / static_cast<double>(whole), 3) + "%";
  };
  Columns rows{{tr("cli.odds.winner"), tr("sim.rounds"), tr("cli.sim.share"), tr("cli.sim.exact")}};
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    const std::int64_t wins = report.wins[static_cast<std::size_t>(winner)];
    rows.push_back({display(winner), with_thousands(wins), percent(wins, plan.rounds),
                    percent(exact.combinations(winner), exact.sequences)});
  }
  return aligned(rows);
}

std::string systems_table(const Report& report) {
  Columns rows{{tr("sim.system"), tr("sim.mean"), tr("sim.ahead"), tr("sim.broke"), tr("cli.sim.staked"),
                tr("sim.loss"), tr("sim.edge")}};
  for (const SystemReport& system : report.systems) {
    rows.push_back({display(system.system), display_signed(report.per_visit(system.net)),
                    share_text(report.share_of(system.ahead)), share_text(report.share_of(system.broke)),
                    display(report.per_visit(system.staked)), loss_text(system.loss, with_hyphen()),
                    with_hyphen().decimal(100 * system.loss.exact, 2)});
  }
  return aligned(rows);
}

std::string bands_table(const Plan& plan, const SystemReport& system) {
  constexpr std::size_t shown = 4;
  Columns rows{{tr("cli.sim.after")}};
  for (const int percentile : band_percentiles) rows[0].push_back(std::to_string(percentile) + "%");
  const std::size_t steps = system.bands.size() - 1;
  for (std::size_t i = 1; i <= std::min(shown, steps); ++i) {
    const Band& band = system.bands[steps * i / std::min(shown, steps)];
    rows.push_back({with_thousands(band.round)});
    for (const Money bankroll : band.bankroll) rows.back().push_back(bankroll_text(plan, bankroll));
  }
  return tr("cli.sim.bands", display(system.system), display_signed(system.worst),
            display_signed(system.best)) +
         "\n" + aligned(rows);
}

std::string spread_table(const Report& report) {
  Columns rows{{tr("sim.result")}};
  for (const SystemReport& system : report.systems) rows[0].push_back(display(system.system));
  const std::size_t bins = report.systems.front().spread.size();
  for (std::size_t bin = 0; bin < bins; ++bin) {
    rows.push_back({bin_text(report, bin)});
    for (const SystemReport& system : report.systems)
      rows.back().push_back(share_text(report.share_of(system.spread[bin])));
  }
  return aligned(rows);
}

std::string interval_lines(const Report& report) {
  const auto has_interval = [](const SystemReport& system) { return system.loss.margin > 0; };
  std::string text;
  if (report.flat_loss.margin > 0 || std::ranges::any_of(report.systems, has_interval))
    text = tr("sim.interval") + "\n";
  for (const std::string& note : interval_notes(report)) text += note + "\n";
  return text;
}

std::string recorded_part(const Plan& plan, const Report& report) {
  if (report.systems.empty() || !report.systems.front().recorded) return "";
  std::string text;
  for (const SystemReport& system : report.systems) text += recorded_text(plan, report, system) + "\n";
  return text + tr("sim.recorded.moral") + "\n\n" + tr("cli.sim.shuffled") + "\n";
}

}  // namespace

std::string simulation_text(const Plan& plan, const Report& report) {
  std::string text = recorded_part(plan, report);
  text += tr("cli.sim.dealt", with_thousands(plan.rounds), std::to_string(plan.seed));
  text += " " + rules_sentence(plan.table.rules) + "\n\n" + wins_table(plan, report) + "\n";
  if (plan.systems.empty()) {
    const LossPerUnit& loss = report.flat_loss;
    text += tr("cli.sim.flat", display(plan.bet), loss_text(loss, with_hyphen()),
               with_hyphen().decimal(100 * loss.exact, 4)) +
            "\n";
    if (plan.rebate_basis_points > 0) text += rebate_sentence(plan) + "\n";
    return text + interval_lines(report);
  }
  text += visits_sentence(plan) + "\n";
  for (const System& system : plan.systems) {
    if (system.method == Method::ladder) text += rule_text(system) + "\n";
  }
  text += "\n" + systems_table(report) + "\n" + interval_lines(report) + moral_text(plan) + "\n";
  for (const SystemReport& system : report.systems) text += "\n" + bands_table(plan, system);
  return text + "\n" + spread_table(report);
}

}  // namespace baccarat::cli
