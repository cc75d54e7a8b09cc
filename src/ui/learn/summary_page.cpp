#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "ui/learn/pages.hpp"
#include "ui/steps/chart_grid.hpp"

namespace baccarat::ui {
namespace {

using Kind = LearnAction::Kind;

constexpr LearnAction restart{.kind = Kind::move, .move = {Move::restart}};

void draw_score(Ui& ui, Rect& flow, const Activity& activity) {
  const Theme& theme = ui.theme();
  const Score& score = activity.score();
  Rect row = flow.cut_top(76, 12);
  const Point centre = row.cut_left(76, 14).centre();
  const float share =
      score.answered == 0 ? 1 : static_cast<float>(score.right) / static_cast<float>(score.answered);
  ui.paint.ring(centre, 33, theme.line, 6);
  if (share > 0) ui.paint.arc(centre, 33, -pi / 2, (2 * share - 0.5F) * pi, theme.good, 6);
  ui.paint.text(centre, activity.drill() ? as_percent(std::to_string(score.percent_right())) : "✓",
                {activity.drill() ? 17.0F : 28.0F, theme.text, true, Align::centre});
  row.cut_top(10);
  heading(ui, row, tr(activity.drill() ? "learn.set-done" : "learn.lesson-done"), 19);
  row.y -= 6;
  paragraph(ui, row, activity.summary(), {14, theme.muted});
}

void draw_lesson_notes(LearnPage& page, Rect& flow, const Activity& activity) {
  if (const auto following = page.learn.following_lesson()) {
    paragraph(page.ui, flow, tr("learn.up-next", tr(key_of("course.", lesson_names[*following]))));
  } else {
    paragraph(page.ui, flow,
              activity.course_index() && !page.learn.suggested_lesson() ? tr("learn.course-done")
                                                                        : activity.title());
  }
}

void draw_drill_notes(LearnPage& page, Rect& flow, DrillKind kind, const Score& this_set) {
  const Progress& progress = page.learn.progress();
  const Score& score = progress.drill(kind).score;
  if (score != this_set)
    paragraph(page.ui, flow, tr("learn.so-far", score.answered, describe(score)), {14}, 12);
  if (tests_chart(kind)) draw_weak_map(page.ui, flow, progress);
}

void draw_ways_on(LearnPage& page, Rect rect, const Activity& activity, bool has_lead) {
  const Rect lead = has_lead ? rect.cut_top(touch_size, gap) : Rect{};
  if (activity.drill()) {
    page.offer(lead, {next_id, tr("learn.another-set"), {}, Look::primary}, restart);
  } else if (const auto following = page.learn.following_lesson()) {
    page.offer(lead, {next_id, tr("learn.next-lesson"), {}, Look::primary}, {Kind::lesson, *following});
  } else if (has_lead) {
    page.offer(lead, {next_id, tr("learn.play"), {}, Look::primary}, {Kind::play});
  }
  if (!activity.drill()) {
    const Rect again = page.learn.has_menu() ? rect.cut_left(rect.w * 0.4F, gap) : rect;
    page.offer(again, {has_lead ? "learn.again" : next_id, tr("learn.again")}, restart);
  }
  if (page.learn.has_menu()) page.offer(rect, {"learn.menu", tr("learn.menu")}, {Kind::menu});
}

}  // namespace

void draw_summary_page(LearnPage& page, Rect area, const Activity& activity) {
  constexpr float padding = 16;
  constexpr const char* scroll_id = "learn.summary";
  Ui& ui = page.ui;
  const auto& drill = activity.drill();
  const bool has_lead = drill || page.learn.following_lesson() || !page.context.game.options().embedded;
  const bool two_rows = has_lead && (!drill || page.learn.has_menu());
  const float buttons = two_rows ? 2 * touch_size + gap : touch_size;
  const float height = std::min(area.h, ui.content_height(scroll_id) + gap + buttons + 2 * padding);
  Rect inside = panel(ui, area.centred(std::min(area.w, 460.0F), height), padding);
  const Rect ways_on = inside.cut_bottom(buttons, gap);

  Rect flow = ui.begin_scroll(scroll_id, activity.title(), inside);
  draw_score(ui, flow, activity);
  if (drill) {
    draw_drill_notes(page, flow, drill->kind(), activity.score());
  } else {
    draw_lesson_notes(page, flow, activity);
  }
  ui.end_scroll(flow);
  draw_ways_on(page, ways_on, activity, has_lead);
}

}  // namespace baccarat::ui
