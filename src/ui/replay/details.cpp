#include "ui/replay/details.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/why.hpp"
#include "ui/replay/parts.hpp"
#include "ui/replay/summary_page.hpp"

namespace baccarat::ui {
namespace {

constexpr int problems_per_page = 20;

void draw_why(Ui& ui, Rect& flow, const Moment& moment) {
  const float top = flow.y;
  paragraph(ui, flow, moment.problems, {14, ui.theme().bad}, 12);
  draw_why_steps(ui, flow, moment.steps);
  if (moment.steps.empty())
    paragraph(ui, flow, tr(moment.finished ? "viewer.no-cards" : "viewer.why-empty"), {14, ui.theme().muted});
  // Keeps the chart from jumping as the steps come.
  flow.y = std::max(flow.y, top + std::min(ui.window().h - 500, 290.0F));
  rule(ui, flow);
  draw_drawing_chart(ui, flow, chart_cell(moment.hands));
}

}  // namespace

bool needs_attention(const history::FileReport& report) {
  return !report.guesses.empty() || report.leaves_out_columns;
}

void Details::start(const Viewer& viewer) {
  const history::Timeline& timeline = viewer.timeline();
  const history::FileReport& report = timeline.report();
  if (timeline.problems() > 0 && report.guesses.empty()) {
    page_ = Page::problems;
  } else if (needs_attention(report) || report.words.verdict.is_warning || !report.notes.empty() ||
             cards_in(timeline.round(0).noted) == 0) {
    page_ = Page::summary;
  } else {
    page_ = Page::why;
  }
  first_problem_ = 0;
  pays_.close();
}

void Details::draw_dialog(Ui& ui, Viewer& viewer) {
  history::Checks checks = viewer.checks();
  checks.house_pays = pays_.draw(ui, checks.assumed_rules()).house_pays;
  if (checks != viewer.checks()) viewer.set_checks(checks);
}

void Details::draw_tabs(Ui& ui, Rect row, const Viewer& viewer) {
  static constexpr std::array<std::string_view, 3> keys{"viewer.why", "viewer.problems", "viewer.summary"};
  const Theme& theme = ui.theme();
  const int problems = viewer.timeline().problems();
  ui.paint.fill({row.x, row.bottom() - 1, row.w, 1}, theme.line);
  const std::array widths{row.w * 0.24F, row.w * 0.44F, row.w * 0.32F};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Rect tab = row.cut_left(widths[i]);
    const auto page = static_cast<Page>(i);
    const std::string text = tr(keys[i], Count(problems));
    const Press press = ui.control({.role = Role::toggle,
                                    .id = std::string(keys[i]),
                                    .name = text,
                                    .rect = tab,
                                    .selected = page == page_});
    if (press.clicked) {
      page_ = page;
      ui.scroll_to("viewer.page", 0);
    }
    const Colour ink = page == Page::problems && problems > 0 ? theme.bad
                       : page == page_ || press.hovered       ? theme.text
                                                              : theme.muted;
    ui.paint.text(tab, text, {14, ink, page == page_, Align::centre});
    if (page == page_) ui.paint.fill(tab.cut_bottom(3).inset(6, 0), theme.accent_text, 1.5F);
  }
}

Details::Wish Details::draw_page(Ui& ui, Rect& flow, Viewer& viewer) {
  if (page_ == Page::problems) return draw_problems(ui, flow, viewer);
  if (page_ == Page::summary) return draw_summary(ui, flow, viewer, pays_);
  draw_why(ui, flow, viewer.playback.moment());
  return Wish::none;
}

Details::Wish Details::draw_problems(Ui& ui, Rect& flow, Viewer& viewer) {
  const Theme& theme = ui.theme();
  const history::Timeline& timeline = viewer.timeline();
  const int count = timeline.problems();
  const auto& checked = timeline.report().words.checked;
  if (count == 0) {
    paragraph(
        ui, flow, tr("viewer.no-problems"),
        {14, std::ranges::any_of(checked, &history::Remark::is_warning) ? theme.text : theme.good, true});
    draw_remarks(ui, flow, checked, {13});
    return Wish::none;
  }
  for (const history::Remark& remark : checked) {
    if (remark.is_warning) draw_remarks(ui, flow, {&remark, 1}, {13});
  }
  if (first_problem_ >= count) first_problem_ = 0;
  const int end = std::min(first_problem_ + problems_per_page, count);
  if (count > problems_per_page) {
    first_problem_ += problems_per_page * stepper(ui, flow, "viewer.problem-page", tr("viewer.problem-page"),
                                                  tr("viewer.range", first_problem_ + 1, end),
                                                  first_problem_ > 0, end < count);
  }
  Wish wish = Wish::none;
  for (int i = first_problem_; i < end; ++i) {
    const history::ListedProblem& problem = timeline.problem(i);
    const std::string where = timeline.report().has_lines
                                  ? tr("viewer.where", Count(problem.round), Count(problem.line))
                                  : tr("felt.round", Count(problem.round));
    const bool is_shown = problem.round == viewer.playback.moment().index + 1;
    if (!text_card(ui, flow, "viewer.problem." + std::to_string(i), where, problem.message, is_shown))
      continue;
    viewer.playback.go_to(problem.round - 1);
    // Inside the list, the arrow keys would scroll it.
    ui.focus("viewer.play");
    wish = Wish::see_round;
  }
  for (const history::Remark& remark : checked) {
    if (!remark.is_warning) paragraph(ui, flow, remark.text, {13, theme.muted});
  }
  return wish;
}

}  // namespace baccarat::ui
