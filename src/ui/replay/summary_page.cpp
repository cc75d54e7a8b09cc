#include "ui/replay/summary_page.hpp"

#include <array>
#include <vector>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/rule_controls.hpp"
#include "ui/replay/parts.hpp"

namespace baccarat::ui {
namespace {

void draw_table(Ui& ui, Rect& flow, const history::TextTable& table) {
  if (table.empty()) return;
  rule(ui, flow);
  for (const auto& cells : table) {
    const bool is_heading = &cells == table.data();
    const Rect row = flow.cut_top(is_heading ? 34 : 26);
    std::string words = cells[0];
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (!cells[i].empty()) append_item(words, tr("widget.titled", table[0][i], cells[i]));
    }
    if (!is_heading) ui.note(Role::text, row, words);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Rect cell = row.column(static_cast<int>(i), static_cast<int>(cells.size()), 3);
      const TextStyle style{is_heading ? 11.0F : 13.0F, is_heading ? ui.theme().muted : ui.theme().text,
                            i == 0, i == 0 ? Align::left : Align::right};
      if (i == 0 || is_heading) {
        ui.paint.fitted_lines(cell, cells[i], style);
      } else {
        ui.paint.text(cell, cells[i], style);
      }
    }
  }
  flow.cut_top(gap);
}

void draw_counting(Ui& ui, Rect& flow, std::optional<int>& decks, int decks_at_first) {
  if (toggle(ui, flow, "viewer.count-cards", tr("viewer.count-cards"), decks.has_value()))
    decks = decks ? std::nullopt : std::optional(decks_at_first);
  if (!decks) return;
  decks = step_decks(ui, flow, "viewer.decks", tr("viewer.decks"), *decks, infinite_decks);
}

void draw_terms(Ui& ui, Rect& flow, history::Checks& checks) {
  constexpr int commission_step = 25;
  constexpr int highest_commission = 1000;

  const Rules rules = checks.assumed_rules();
  const RuleSet set = choose_rule_set(ui, flow, "viewer.terms", tr("viewer.terms"), rules.set);
  if (set != rules.set) checks.rules = set;
  int& commission = checks.commission_basis_points;
  if (rules.set == RuleSet::standard) {
    commission +=
        commission_step * stepper(ui, flow, "viewer.commission", tr("settings.commission"),
                                  commission_percent(rules), commission > 0, commission < highest_commission);
  }
  checks.tie_pays = step_tie_pays(ui, flow, "viewer.tie-pays", checks.tie_pays);
}

void draw_side_bets(Ui& ui, Rect& flow, std::span<const Bet> bets, const Rules& rules, PaysDialog& pays) {
  for (const Bet bet : bets) {
    const std::string label = tr("widget.titled", display(bet), pays_text(bet, rules));
    const std::string spoken_name = tr("widget.titled", label, tr("settings.change-pays"));
    if (button(ui, flow.cut_top(touch_size, gap),
               {key_of("viewer.pays.", name(bet)), label + " ›", spoken_name}))
      pays.open(bet, rules);
  }
}

}  // namespace

Details::Wish draw_summary(Ui& ui, Rect& flow, Viewer& viewer, PaysDialog& pays) {
  const history::FileReport& report = viewer.timeline().report();
  const history::SummaryWords& words = report.words;
  const TextStyle quiet{13, ui.theme().muted};
  paragraph(ui, flow, words.counts, {14, {}, true});
  draw_remarks(ui, flow, words.checked, {13});
  paragraph(ui, flow, report.guesses, {14, ui.theme().accent_text});
  paragraph(ui, flow, report.notes, quiet);
  Details::Wish wish = Details::Wish::none;
  if (!report.is_record && reading_button(ui, flow, report)) wish = Details::Wish::choose_reading;
  if (button(ui, flow.cut_top(touch_size, gap), {"viewer.try", tr("sim.recorded.try")}))
    wish = Details::Wish::try_system;
  draw_table(ui, flow, words.results);
  draw_table(ui, flow, words.money);
  draw_remarks(ui, flow, words.about_money, quiet);
  rule(ui, flow);
  draw_remarks(ui, flow, {&words.verdict, 1}, {14, {}, true});
  draw_remarks(ui, flow, words.tests, {13});
  draw_remarks(ui, flow, words.limits, quiet);
  rule(ui, flow);

  history::Checks checks = viewer.checks();
  draw_counting(ui, flow, checks.decks, report.was_played ? report.rules.decks : max_decks);
  if (!report.was_played && report.most_side_bets) {
    draw_terms(ui, flow, checks);
    draw_side_bets(ui, flow, report.side_bets, checks.assumed_rules(), pays);
  }
  paragraph(ui, flow, tr(report.was_played ? "viewer.digest" : "viewer.digest-of-cards", report.digest),
            quiet);
  if (checks != viewer.checks()) viewer.set_checks(checks);
  return wish;
}

}  // namespace baccarat::ui
