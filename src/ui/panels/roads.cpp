#include "ui/panels/roads.hpp"

#include "art/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/road_notes.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/past_round.hpp"

namespace baccarat::ui {
namespace {

std::string short_name(Winner winner) { return tr(key_of("letter.", upper_case(name(winner).substr(0, 1)))); }

void draw_ask(Ui& ui, Rect rect, const std::string& title, Colour ink,
              std::span<const std::optional<Symbol>> answers) {
  const Theme& theme = ui.theme();
  const Rect paper = rect.cut_right(52, 4).centred(52, 19);
  ui.paint.text(rect, title, {12, ink, true, Align::right});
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

void RoadsPanel::select_latest(std::span<const Result> results) {
  update(results);
  open();
}

const Mark* RoadsPanel::selected() const {
  const auto& marks = roads_[road_];
  return mark_ >= 0 && mark_ < static_cast<int>(marks.size()) ? &marks[mark_] : nullptr;
}

void RoadsPanel::draw_road(Ui& ui, Road road, Rect rect, bool is_explained) {
  const auto& marks = roads_[road];
  if (is_explained) {
    ui.paint.text(rect.cut_top(20), display(road),
                  {12, road == road_ ? ui.theme().accent_text : ui.theme().muted, true});
  }
  // A round is lit in every road that has a mark for it.
  const int round = is_explained && selected() != nullptr ? selected()->round : lit_round_.value_or(-1);
  const auto same_round = std::ranges::find(marks, round, &Mark::round);
  const Mark* shown = same_round != marks.end() ? &*same_round : nullptr;
  if (is_picture_) {
    ui.note(Role::image, rect, describe_road(road, marks));
    draw_road_grid(ui.paint, ui.theme(), rect, road, marks, shown, {});
    return;
  }
  const Press press = ui.control({.role = Role::button,
                                  .id = key_of(is_explained ? "roads.dialog." : "roads.", name(road)),
                                  .name = describe_road(road, marks),
                                  .description = tr("roads.select"),
                                  .rect = rect});
  const int nearest = draw_road_grid(ui.paint, ui.theme(), rect, road, marks, shown, ui.pointer());
  if (road == Road::big_road && marks.empty()) {
    ui.paint.fitted_lines(rect.inset(gap, 0), tr("roads.caption"),
                          {14, mix(ui.theme().paper, black, 0.62F), false, Align::centre});
  }
  if (press.hovered) ui.paint.outline(rect.inset(-2), ui.theme().accent_text, 6, 1.5F);
  if (press.clicked) select(road, press.by_pointer ? nearest : -1);
}

void RoadsPanel::draw_side_by_side(Ui& ui, Rect rect) {
  const float cell = rect.h / road_rows;
  const float spacing = rect.w >= 600 ? gap : 4;
  const auto whole_cells = [&](float share) {
    return rect.cut_left(std::floor(rect.w * share / cell) * cell, spacing);
  };
  if (rect.w >= 420) draw_road(ui, Road::bead_plate, whole_cells(0.23F));
  draw_road(ui, Road::big_road, whole_cells(0.58F));
  draw_road(ui, Road::big_eye_boy, rect.row(0, 2, 4));
  draw_road(ui, Road::small_road, rect.row(1, 2, 4).column(0, 2, 4));
  draw_road(ui, Road::cockroach, rect.row(1, 2, 4).column(1, 2, 4));
}

// For an upright phone. With height to spare, the big road has the whole width.
void RoadsPanel::draw_stacked(Ui& ui, Rect rect) {
  constexpr float spacing = 4;
  constexpr float height_for_derived = 100;
  const auto beads = [&](float share) {
    const float cell = rect.h / road_rows;
    draw_road(ui, Road::bead_plate, rect.cut_left(std::floor(rect.w * share / cell) * cell, spacing));
  };
  if (rect.h >= 190) {
    draw_road(ui, Road::big_road, rect.cut_top(rect.h / 2 - spacing, spacing));
    beads(0.36F);
    draw_road(ui, Road::big_eye_boy, rect.row(0, 2, spacing));
    for (const int i : {1, 2})
      draw_road(ui, derived_roads[i], rect.row(1, 2, spacing).column(i - 1, 2, spacing));
    return;
  }
  // Beads of the whole height would be large and few.
  const bool beads_are_low = rect.h >= 140;
  if (!beads_are_low) beads(0.3F);
  const Rect derived =
      rect.h >= height_for_derived ? rect.cut_bottom(std::max(touch_size, rect.h / 3), spacing) : Rect{};
  if (beads_are_low) beads(0.34F);
  draw_road(ui, Road::big_road, rect);
  for (int i = 0; i < 3 && derived.h > 0; ++i) draw_road(ui, derived_roads[i], derived.column(i, 3, spacing));
}

void RoadsPanel::draw_heading(Ui& ui, Rect row) {
  const Theme& theme = ui.theme();
  const bool is_short = row.w < 540;
  const auto who = [is_short](Winner winner) { return is_short ? short_name(winner) : display(winner); };
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    const auto count = std::ranges::count(results_, winner, &Result::winner);
    const TextStyle style{13, theme.ink[winner], true};
    const std::string text = tr("roads.count", who(winner), count);
    const Rect place = row.cut_left(ui.paint.width_of(text, style) + 1, is_short ? 9 : 14);
    ui.paint.text(place, text, style);
    ui.note(Role::text, place, tr("roads.count", display(winner), count));
  }
  const float ask_width = std::min(is_short ? 96.0F : 132.0F, row.w / 2);
  for (const Side side : both_sides) {
    if (ask_width < 86 || is_picture_) break;
    const Rect place = row.cut_right(ask_width);
    ui.note(Role::image, place, explain_ask(results_, side));
    draw_ask(ui, place, tr("roads.if", who(win_for(side))), theme.ink[side], asks_[side]);
  }
  const TextStyle style{12, theme.muted, false, Align::centre};
  if (row.w > ui.paint.width_of(tr("roads.warning"), style) * 0.9F + 12)
    label(ui, row.inset(6, 0), tr("roads.warning"), style);
}

void RoadsPanel::draw(Ui& ui, Rect rect, std::span<const Result> results) {
  update(results);
  ui.begin_group(Role::group, "roads", tr("roads.title"), rect);
  const bool is_wide = rect.w >= 600;
  if (is_wide && rect.h >= 150) {
    Rect inside = panel(ui, rect, 12);
    draw_heading(ui, inside.cut_top(22, gap));
    draw_side_by_side(ui, inside);
  } else if (rect.h >= 92 && rect.h < 116 && rect.w >= 300) {
    draw_side_by_side(ui, rect);
  } else if (rect.h >= 84) {
    draw_heading(ui, rect.cut_top(20, 3));
    if (is_wide && rect.h >= 92) {
      draw_side_by_side(ui, rect);
    } else {
      draw_stacked(ui, rect);
    }
  } else {
    draw_road(ui, Road::big_road, rect);
  }
  ui.end_group();
}

void RoadsPanel::draw_picture(Ui& ui, Rect rect, std::span<const Result> results) {
  is_picture_ = true;
  draw(ui, rect, results);
  is_picture_ = false;
}

void RoadsPanel::draw_selection(Ui& ui, Rect& flow, const Details& details) {
  const Mark* mark = selected();
  std::string text = mark != nullptr ? explain_mark(road_, *mark) : tr("roads.none-yet", display(road_));
  // A fixed height keeps the roads still while the text changes.
  const Rect box = flow.cut_top(flow.w > 520 ? 56 : 92, gap);
  ui.paint.fill(box, ui.theme().raised, 10);
  ui.paint.fitted_lines(box.inset(12, 6), text, {15, ui.theme().text});
  ui.note(Role::text, box, text);
  if (mark != nullptr && std::cmp_less(mark->round, details.rounds.size()))
    append_part(text, draw_past_round(ui, flow, details.rounds[mark->round], details.shows_bets));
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
  is_acting_ = mark != nullptr && !details.action.empty() &&
               button(ui, flow.cut_top(touch_size, gap), {"roads.act", details.action, {}, Look::primary});
}

void RoadsPanel::draw_titled_roads(Ui& ui, Rect& flow, bool in_two_rows) {
  constexpr float title = 20;
  if (!in_two_rows) {
    for (const Road road : all_roads)
      draw_road(ui, road, flow.cut_top(title + road_rows * (is_derived(road) ? 11.0F : 18.0F), 2), true);
    return;
  }
  const bool is_wide = flow.w > 460;
  const float cell = is_wide ? 24 : 20;
  Rect row = flow.cut_top(title + road_rows * cell, gap);
  draw_road(ui, Road::bead_plate, row.cut_left(std::floor(row.w * 0.34F / cell) * cell, gap), true);
  draw_road(ui, Road::big_road, row, true);
  row = flow.cut_top(title + road_rows * (is_wide ? 14.0F : 11.0F), gap);
  for (int i = 0; i < 3; ++i) draw_road(ui, derived_roads[i], row.column(i, 3, gap), true);
}

void RoadsPanel::draw_one(Ui& ui, Rect& flow, std::span<const Result> results, Road road) {
  update(results);
  if (road != road_) select(road, -1);
  draw_road(ui, road, flow.cut_top(20 + road_rows * (is_derived(road) ? 18.0F : 26.0F), gap), true);
  draw_selection(ui, flow, {});
  paragraph(ui, flow, tr("roads.warning"), {13, {}, true});
}

void RoadsPanel::draw_explained(Ui& ui, Rect& flow, std::span<const Result> results, const Details& details) {
  update(results);
  const bool is_wide = flow.w > 520;
  // On a phone on its side the words would push the roads out of sight.
  if (is_wide && ui.window().h < 480) {
    Rect words = flow;
    Rect roads = words.cut_right(std::min(flow.w * 0.6F, flow.w - 250), 2 * gap);
    draw_selection(ui, words, details);
    draw_titled_roads(ui, roads, true);
    flow.cut_top(std::max(words.y, roads.y) - flow.y);
  } else {
    draw_selection(ui, flow, details);
    draw_titled_roads(ui, flow, is_wide);
  }
  flow.cut_top(gap);
  for (const Side side : {Side::banker, Side::player})
    paragraph(ui, flow, explain_ask(results_, side), {13, ui.theme().muted}, 4);
  paragraph(ui, flow, tr("roads.warning"), {13, {}, true});
}

std::optional<int> RoadsPanel::draw_dialog(Ui& ui, std::span<const Result> results, const Details& details) {
  if (!is_open_) return std::nullopt;
  Dialog dialog(ui, "roads.dialog", tr("roads.title"), 920);
  draw_explained(ui, dialog.flow, results, details);
  if (dialog.end() || is_acting_) is_open_ = false;
  const Mark* mark = selected();
  return is_acting_ && mark != nullptr ? std::optional(mark->round) : std::nullopt;
}

}  // namespace baccarat::ui
