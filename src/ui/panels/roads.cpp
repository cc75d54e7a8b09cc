#include "ui/panels/roads.hpp"

#include "app/road_notes.hpp"
#include "art/roads.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float ask_width = 132;

void draw_ask(Ui& ui, Rect rect, Side side, std::span<const std::optional<Symbol>> answers) {
  const Theme& theme = ui.theme();
  const Rect paper = rect.cut_right(60, 6).centred(60, 22);
  ui.paint.text(rect, tr("roads.if", display(side)), {12, theme.ink[side], true, Align::right});
  ui.paint.fill(paper, theme.paper, 5);
  for (int i = 0; i < static_cast<int>(answers.size()); ++i) {
    const Point centre = paper.inset(3).column(i, static_cast<int>(answers.size())).centre();
    if (const auto& answer = answers[i]) {
      draw_road_mark(ui.paint, theme, derived_roads[i], {.symbol = *answer}, centre, 14);
    } else {
      ui.paint.disc(centre, 1.5F, black.faded(0.3F));
    }
  }
}

}  // namespace

void RoadsPanel::update(std::span<const Result> results) {
  if (std::ranges::equal(results, results_)) return;
  results_.assign(results.begin(), results.end());
  roads_ = build_roads(results);
  for (const Side side : both_sides) asks_[side] = ask_road(results, side);
}

void RoadsPanel::select(Road road, int mark) {
  is_open_ = true;
  road_ = road;
  mark_ = mark >= 0 ? mark : static_cast<int>(roads_[road].size()) - 1;
}

const Mark* RoadsPanel::selected() const {
  const auto& marks = roads_[road_];
  return mark_ >= 0 && mark_ < static_cast<int>(marks.size()) ? &marks[mark_] : nullptr;
}

void RoadsPanel::draw_road(Ui& ui, Road road, Rect rect, bool in_dialog) {
  const auto& marks = roads_[road];
  const Mark* shown = nullptr;
  if (in_dialog) {
    ui.paint.text(rect.cut_top(20), display(road),
                  {12, road == road_ ? ui.theme().accent_text : ui.theme().muted, true});
    // The selected round is lit in every road that has a mark for it.
    const auto same_round =
        std::ranges::find(marks, selected() != nullptr ? selected()->round : -1, &Mark::round);
    if (same_round != marks.end()) shown = &*same_round;
  }
  const Press press = ui.control({.role = Role::button,
                                  .id = key_of(in_dialog ? "roads.dialog." : "roads.", name(road)),
                                  .name = describe_road(road, marks),
                                  .description = tr("roads.select"),
                                  .rect = rect});
  const int nearest = draw_road_grid(ui.paint, ui.theme(), rect, road, marks, shown, ui.pointer());
  if (road == Road::big_road && marks.empty()) {
    ui.paint.text(rect.inset(gap, 0), tr("roads.caption"),
                  {14, mix(ui.theme().paper, black, 0.62F), false, Align::centre});
  }
  if (press.hovered) ui.paint.outline(rect.inset(-2), ui.theme().accent_text, 6, 1.5F);
  if (press.clicked) select(road, press.by_pointer ? nearest : -1);
}

void RoadsPanel::draw_all(Ui& ui, Rect rect, bool in_dialog) {
  const float cell = (rect.h - (in_dialog ? 20 : 0)) / road_rows;
  draw_road(ui, Road::bead_plate,
            rect.cut_left(std::floor(rect.w * (in_dialog ? 0.34F : 0.23F) / cell) * cell, gap), in_dialog);
  if (in_dialog) return draw_road(ui, Road::big_road, rect, true);
  draw_road(ui, Road::big_road, rect.cut_left(std::floor(rect.w * 0.58F / cell) * cell, gap), false);
  draw_road(ui, Road::big_eye_boy, rect.row(0, 2, 6), false);
  draw_road(ui, Road::small_road, rect.row(1, 2, 6).column(0, 2, 6), false);
  draw_road(ui, Road::cockroach, rect.row(1, 2, 6).column(1, 2, 6), false);
}

void RoadsPanel::draw_heading(Ui& ui, Rect row) {
  const Theme& theme = ui.theme();
  const auto put = [&](std::string text, TextStyle style) {
    const Rect place = row.cut_left(ui.paint.width_of(text, style) + 1, 14);
    label(ui, place, std::move(text), style);
  };
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    put(tr("roads.count", display(winner), std::ranges::count(results_, winner, &Result::winner)),
        {13, theme.ink[winner], true});
  }
  for (const Side side : both_sides) {
    if (row.w < ask_width) break;
    const Rect place = row.cut_right(ask_width);
    ui.note(Role::image, place, explain_ask(results_, side));
    draw_ask(ui, place, side, asks_[side]);
  }
  if (row.w > 300) label(ui, row.inset(6, 0), tr("roads.warning"), {12, theme.muted, false, Align::centre});
}

void RoadsPanel::draw(Ui& ui, Rect rect, std::span<const Result> results) {
  update(results);
  ui.begin_group(Role::group, "roads", tr("roads.title"), rect);
  if (rect.w >= 600 && rect.h >= 150) {
    Rect inside = panel(ui, rect, 12);
    draw_heading(ui, inside.cut_top(22, gap));
    draw_all(ui, inside, false);
  } else {
    draw_road(ui, Road::big_road, rect, false);
  }
  ui.end_group();
}

void RoadsPanel::draw_selection(Ui& ui, Rect& flow) {
  const Mark* mark = selected();
  const std::string text =
      mark != nullptr ? explain_mark(road_, *mark) : tr("roads.none-yet", display(road_));
  // A fixed height keeps the roads still while the text changes.
  const Rect box = flow.cut_top(flow.w > 520 ? 56 : 92, gap);
  ui.paint.fill(box, ui.theme().raised, 10);
  ui.paint.fitted_lines(box.inset(12, 6), text, {15, ui.theme().text});
  ui.note(Role::text, box, text);
  // The buttons carry the text too, so that a screen reader speaks it as they are pressed.
  const std::array<Button, 2> steps{{{.id = "roads.earlier",
                                      .label = tr("roads.earlier"),
                                      .name = tr("roads.earlier-name", text),
                                      .enabled = mark_ > 0},
                                     {.id = "roads.later",
                                      .label = tr("roads.later"),
                                      .name = tr("roads.later-name", text),
                                      .enabled = mark_ + 1 < static_cast<int>(roads_[road_].size())}}};
  if (const int pressed = button_rows(ui, flow, steps); pressed >= 0) mark_ += pressed == 0 ? -1 : 1;
}

void RoadsPanel::draw_dialog(Ui& ui, std::span<const Result> results) {
  if (!is_open_) return;
  update(results);
  Dialog dialog(ui, "roads.dialog", tr("roads.title"), 920);
  Rect& flow = dialog.flow;
  draw_selection(ui, flow);
  if (flow.w > 520) {
    draw_all(ui, flow.cut_top(20 + 6 * 24, gap), true);
    const Rect row = flow.cut_top(20 + 6 * 14, gap);
    for (int i = 0; i < 3; ++i) draw_road(ui, derived_roads[i], row.column(i, 3, gap), true);
  } else {
    for (const Road road : all_roads)
      draw_road(ui, road, flow.cut_top(is_derived(road) ? 20 + 6 * 11 : 20 + 6 * 18, 2), true);
  }
  flow.cut_top(gap);
  for (const Side side : {Side::banker, Side::player})
    paragraph(ui, flow, explain_ask(results_, side), {13, ui.theme().muted}, 4);
  paragraph(ui, flow, tr("roads.warning"), {13, {}, true});
  if (dialog.end()) is_open_ = false;
}

}  // namespace baccarat::ui
