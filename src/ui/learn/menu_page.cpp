#include "text/catalogue.hpp"
#include "ui/learn/pages.hpp"
#include "ui/steps/chart_grid.hpp"

namespace baccarat::ui {
namespace {

using Kind = LearnAction::Kind;

struct Entry {
  std::string id;
  std::string badge;
  std::string title;
  std::string note;
  bool done = false;
};

bool draw_entry(Ui& ui, Rect& flow, const Entry& entry) {
  const Theme& theme = ui.theme();
  Rect row = flow.cut_top(56, 6);
  const Press press = ui.control(
      {.role = Role::button, .id = entry.id, .name = entry.title, .description = entry.note, .rect = row});
  panel(ui, row);
  ui.paint.fill(row, theme.text.faded(press.held ? 0.12F : press.hovered ? 0.06F : 0), panel_radius);
  row = row.inset(12, 8);
  if (!entry.badge.empty()) {
    const Point centre = row.cut_left(30, 10).centre();
    ui.paint.disc(centre, 15, entry.done ? theme.solid.tie : theme.raised);
    ui.paint.text(centre, entry.done ? "✓" : entry.badge,
                  {14, entry.done ? white : theme.text, true, Align::centre});
  }
  ui.paint.text(row.cut_right(10, 4), "›", {20, theme.muted});
  if (!entry.note.empty()) ui.paint.text(row.cut_bottom(18), entry.note, {13, theme.muted});
  ui.paint.fitted_lines(row, entry.title, {15, theme.text, true});
  return press.clicked;
}

void draw_lessons(LearnPage& page, Rect& flow) {
  Ui& ui = page.ui;
  heading(ui, flow, tr("learn.lessons"), 22);
  paragraph(ui, flow, tr("learn.lessons-about"), {14, ui.theme().muted}, 12);
  if (const auto suggested = page.learn.suggested_lesson()) {
    const std::string text = tr(*suggested == 0 ? "learn.start" : "learn.continue", *suggested + 1);
    page.offer(flow.cut_top(48, 12), {next_id, text, {}, Look::primary}, {Kind::lesson, *suggested});
  }
  for (int index = 0; const auto& score : page.learn.progress().lessons) {
    const std::string key = key_of("course.", lesson_names[index]);
    std::string note = score ? tr("learn.finished", score->right, score->answered) : "";
    if (page.learn.loading() == index) note = tr("learn.loading");
    if (draw_entry(ui, flow, {key, std::to_string(index + 1), tr(key), note, score.has_value()}))
      page.action = {Kind::lesson, index};
    ++index;
  }
  flow.cut_top(14);
}

void draw_drills(LearnPage& page, Rect& flow) {
  Ui& ui = page.ui;
  const Progress& progress = page.learn.progress();
  heading(ui, flow, tr("learn.drills"), 22);
  paragraph(ui, flow, tr("learn.drills-about"), {14, ui.theme().muted}, 12);
  for (int index = 0; const DrillProgress& drill : progress.drills) {
    const std::string key = key_of("drill.", drill_names[index]);
    const std::string note = drill.score.answered > 0 ? describe(drill.score) : tr(key + ".about");
    if (draw_entry(ui, flow, {key, {}, tr(key), note})) page.action = {Kind::drill, index};
    ++index;
  }
  flow.cut_top(14);
}

void draw_map(LearnPage& page, Rect& flow, bool has_room) {
  Ui& ui = page.ui;
  const Progress& progress = page.learn.progress();
  const bool has_marks = std::ranges::any_of(progress.chart, &Tally::asked);
  if (page.learn.offers_drills() && (has_marks || has_room)) draw_weak_map(ui, flow, progress);
}

void draw_buttons(LearnPage& page, Rect& flow) {
  Ui& ui = page.ui;
  const Rect row = flow.cut_top(touch_size, gap);
  if (button(ui, row.column(0, 2, gap), {"learn.glossary", tr("shell.glossary")}))
    page.context.dialogs.open_glossary();
  page.offer(row.column(1, 2, gap), {"learn.reset", tr("learn.reset")}, {Kind::reset});
}

}  // namespace

void draw_menu_page(LearnPage& page, Rect area) {
  Ui& ui = page.ui;
  const Learn& learn = page.learn;
  const bool two_columns = area.w >= 720 && learn.offers_lessons() && learn.offers_drills();
  area = area.centred(std::min(area.w - 20, two_columns ? 960.0F : 560.0F), area.h);
  area.cut_top(gap);
  paragraph(ui, area, learn.notice(), {14, ui.theme().bad});
  Rect flow = ui.begin_scroll("learn.list", tr("learn.menu"), area);
  Rect left = two_columns ? flow.cut_left(flow.w / 2 - 16, 32) : flow;
  if (learn.offers_lessons()) draw_lessons(page, left);
  if (!two_columns) flow = left;
  if (learn.offers_drills()) draw_drills(page, flow);
  draw_map(page, flow, two_columns);
  draw_buttons(page, two_columns ? left : flow);
  ui.end_scroll(left.y > flow.y ? left : flow);
}

}  // namespace baccarat::ui
