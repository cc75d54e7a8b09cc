#include "ui/replay/details.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/why.hpp"

namespace baccarat::ui {
namespace {

using history::Part;

constexpr int problems_per_page = 20;

void draw_table(Ui& ui, Rect& flow, std::string_view text) {
  if (text.empty()) return;
  const auto lines = split(text, '\n');
  const auto headings = split(lines[0], '\t');
  for (const std::string_view line : lines) {
    const bool is_heading = line.data() == text.data();
    Rect row = flow.cut_top(is_heading ? 34 : 26);
    const auto cells = split(line, '\t');
    std::string words(cells[0]);
    for (std::size_t i = 1; i < cells.size(); ++i)
      append_part(words, tr("widget.titled", headings[i], cells[i]), ", ");
    if (!is_heading) ui.note(Role::text, row, words);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Rect cell = row.column(static_cast<int>(i), static_cast<int>(cells.size()), 3);
      const TextStyle style{is_heading ? 11.0F : 13.0F, is_heading ? ui.theme().muted : ui.theme().text,
                            i == 0, i == 0 ? Align::left : Align::right};
      i == 0 || is_heading ? ui.paint.fitted_lines(cell, cells[i], style)
                           : ui.paint.text(cell, cells[i], style);
    }
  }
  rule(ui, flow);
}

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

Details::Wish draw_summary(Ui& ui, Rect& flow, Viewer& viewer) {
  const history::Timeline& timeline = viewer.timeline();
  const TextStyle quiet{13, ui.theme().muted};
  paragraph(ui, flow, timeline[Part::counts], {14, {}, true});
  paragraph(ui, flow, timeline[Part::guesses], {14, ui.theme().accent_text});
  paragraph(ui, flow, timeline[Part::notes], quiet);
  const bool chooses = !timeline[Part::columns].empty() &&
                       button(ui, flow.cut_top(touch_size, gap), {"viewer.columns", tr("viewer.columns")});
  draw_table(ui, flow, timeline[Part::results]);
  draw_table(ui, flow, timeline[Part::money]);
  const int decks = viewer.decks();
  if (toggle(ui, flow, "viewer.count-cards", tr("viewer.count-cards"), decks > 0))
    viewer.set_decks(decks > 0 ? 0 : max_decks);
  const int change = decks == 0 ? 0
                                : stepper(ui, flow, "viewer.decks", tr("viewer.decks"), std::to_string(decks),
                                          decks > 1, decks < max_decks);
  if (change != 0) viewer.set_decks(decks + change);
  paragraph(ui, flow, tr("viewer.summary-note"), quiet);
  paragraph(ui, flow, tr("viewer.digest", timeline[Part::digest]), quiet);
  return chooses ? Details::Wish::choose_columns : Details::Wish::none;
}

}  // namespace

void Details::start(const Viewer& viewer) {
  const history::Timeline& timeline = viewer.timeline();
  const bool has_remarks =
      !timeline[Part::notes].empty() || (timeline.rounds() > 0 && cards_in(timeline.round(0)) == 0);
  page_ = !timeline[Part::guesses].empty() ? Page::summary
          : timeline.problems() > 0        ? Page::problems
          : has_remarks                    ? Page::summary
                                           : Page::why;
  first_problem_ = 0;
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
    const std::string text = tr(keys[i], with_thousands(problems));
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
  if (page_ == Page::summary) return draw_summary(ui, flow, viewer);
  draw_why(ui, flow, viewer.moment());
  return Wish::none;
}

Details::Wish Details::draw_problems(Ui& ui, Rect& flow, Viewer& viewer) {
  const Theme& theme = ui.theme();
  const history::Timeline& timeline = viewer.timeline();
  const int count = timeline.problems();
  if (count == 0) paragraph(ui, flow, tr("viewer.no-problems"), {14, theme.good});
  if (first_problem_ >= count) first_problem_ = 0;
  const int end = std::min(first_problem_ + problems_per_page, count);
  if (count > problems_per_page) {
    first_problem_ += problems_per_page * stepper(ui, flow, "viewer.problem-page", tr("viewer.problem-page"),
                                                  tr("viewer.range", first_problem_ + 1, end),
                                                  first_problem_ > 0, end < count);
  }
  Wish wish = Wish::none;
  for (int i = first_problem_; i < end; ++i) {
    const history::TimelineProblem problem = timeline.problem(i);
    const std::string where = tr("viewer.where", with_thousands(problem.round), with_thousands(problem.line));
    const std::string message = timeline.message(problem);
    const TextStyle style{13, theme.text};
    const Rect card = flow.cut_top(ui.paint.height_of(message, style, flow.w - 20) + 36, 6);
    const Press press = ui.control({.role = Role::button,
                                    .id = "viewer.problem." + std::to_string(i),
                                    .name = tr("widget.titled", where, message),
                                    .rect = card});
    ui.paint.fill(card, mix(theme.raised, theme.text, press.hovered ? 0.08F : 0), 8);
    const bool is_shown = problem.round == viewer.moment().index + 1;
    ui.paint.outline(card, is_shown ? theme.accent_text : theme.line, 8, is_shown ? 2 : 1);
    Rect inside = card.inset(10, 7);
    ui.paint.text(inside.cut_top(20, 1), where, {13, theme.accent_text, true});
    ui.paint.lines(inside, message, style);
    if (!press.clicked) continue;
    viewer.go_to(problem.round - 1);
    wish = Wish::see_round;
  }
  return wish;
}

}  // namespace baccarat::ui
