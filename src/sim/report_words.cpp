#include "sim/report_words.hpp"

#include <cmath>

#include "sim/margin.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {

std::string share_text(double share) {
  constexpr double least_shown = 0.0005;
  if (share > 0 && share < least_shown) return "<" + share_text(0.001);
  if (share < 1 && share >= 1 - least_shown) return ">" + share_text(0.999);
  return as_percent(decimal(100 * share, 1));
}

std::string loss_text(const LossPerUnit& loss, const NumberStyle& style) {
  const int places = loss.margin > 0 && loss.margin < 0.0002 ? 3 : 2;
  const std::string measured = style.decimal(100 * loss.measured, places);
  return loss.margin > 0 ? measured + " ± " + style.decimal(100 * loss.margin, places) : measured;
}

std::string interval_note(const LossPerUnit& loss) {
  if (loss.no_interval) {
    return tr(key_of("sim.no-interval.", no_interval_names[static_cast<std::size_t>(*loss.no_interval)]),
              fewest_for_interval);
  }
  return std::abs(loss.measured - loss.exact) > loss.margin ? tr("sim.interval.missed") : "";
}

std::vector<std::string> interval_notes(const Report& report) {
  if (report.systems.empty()) {
    const std::string note = interval_note(report.flat_loss);
    return note.empty() ? std::vector<std::string>{} : std::vector{note};
  }
  std::vector<std::string> notes;
  for (const SystemReport& system : report.systems) {
    const std::string note = interval_note(system.loss);
    if (!note.empty()) notes.push_back(tr("sim.about", display(system.system), note));
  }
  return notes;
}

std::string recorded_text(const Plan& plan, const Report& report, const SystemReport& system) {
  if (!system.recorded) return "";
  const RecordedVisit& visit = *system.recorded;
  std::string text =
      tr(key_of("sim.recorded.", ending_names[static_cast<std::size_t>(visit.ending)]),
         display(system.system), display_signed(visit.net), display(visit.staked), Count(visit.rounds));
  const auto& ends = system.bands.back().bankroll;
  append_part(text,
              tr("sim.recorded.among", share_text(report.share_of(visit.better)),
                 share_text(report.share_of(visit.worse)), display_signed(ends.front() - plan.bankroll),
                 display_signed(ends.back() - plan.bankroll), display_signed(report.per_visit(system.net))));
  return text;
}

std::string bankroll_text(const Plan& plan, Money bankroll) {
  return decimal(static_cast<double>(bankroll.cents) / 100, plan.unit < Money::whole(5) ? 2 : 0);
}

std::string bin_text(const Report& report, std::size_t bin) {
  const bool last = bin + 1 == report.systems.front().spread.size();
  return tr(last       ? "sim.bin.last"
            : bin == 0 ? "sim.bin.first"
                       : "sim.bin",
            display_signed(report.bin_edge(bin)), display_signed(report.bin_edge(bin + 1)));
}

std::string visits_sentence(const Plan& plan) {
  std::string text =
      tr("sim.terms", Count(plan.visits()), Count(plan.rounds_of_visit(0)), display(plan.bankroll),
         display(plan.unit), display(plan.bet), display(plan.table.minimum), display(plan.table.maximum));
  if (plan.stop_win) append_part(text, tr("sim.terms.stop-win", display(plan.stop_win)));
  if (plan.stop_loss) append_part(text, tr("sim.terms.stop-loss", display(plan.stop_loss)));
  if (plan.pick) {
    append_part(text, rule_text(plan.pick));
    for (const System& system : plan.systems) {
      if (pick_of(system, plan.pick.kind) != plan.pick.kind)
        append_part(text, tr("pick.own", display(system)));
    }
  }
  if (plan.rebate_basis_points > 0) append_part(text, rebate_sentence(plan));
  return text;
}

std::string rebate_sentence(const Plan& plan) {
  if (plan.rebate_basis_points == 0) return "";
  return tr("sim.terms.rebate", as_percent(display(Money{plan.rebate_basis_points})));
}

std::string moral_text(const Plan& plan) {
  return plan.pick ? in_turn(tr("pick.moral"), tr("sim.moral")) : tr("sim.moral");
}

}  // namespace baccarat
