#include "ui/steps/rack_panel.hpp"

#include <functional>

#include "text/catalogue.hpp"
#include "tutor/rack.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/steps/choices.hpp"

namespace baccarat::ui {
namespace {

constexpr float rack_row_gap = 6;

// Undo and Pay follow the chips, and take as much room as this many of them.
constexpr int cells_for_buttons = 4;

struct RackGrid {
  int columns = 1;
  int rows = 1;
};

RackGrid grid_for(int chips, float width) {
  const int columns = std::clamp(static_cast<int>(width / touch_size), 1, chips);
  return {columns, (chips + std::min(cells_for_buttons, columns) + columns - 1) / columns};
}

void draw_count(Ui& ui, Rect cell, std::int64_t count) {
  const TextStyle style{11, ui.theme().on_accent, true, Align::centre};
  const std::string text = std::to_string(count);
  const Rect badge =
      Rect::around({cell.centre().x + 14, cell.y + 7}, ui.paint.width_of(text, style) + 10, 16);
  ui.paint.fill(badge, ui.theme().accent, badge.h / 2);
  ui.paint.text(badge.centre(), text, style);
}

}  // namespace

Money Payment::total() const {
  Money sum;
  for (const auto& [each, count] : chips_) sum += each * count;
  return sum;
}

std::int64_t Payment::count_of(Money each) const {
  std::int64_t sum = 0;
  for (const art::Chips& run : chips_) sum += run.each == each ? run.count : 0;
  return sum;
}

std::vector<art::Chips> Payment::stacked() const {
  std::vector<art::Chips> stack;
  for (const art::Chips& run : chips_) {
    const auto place = std::ranges::lower_bound(stack, run.each, std::greater(), &art::Chips::each);
    if (place == stack.end() || place->each != run.each) stack.insert(place, {run.each, count_of(run.each)});
  }
  return stack;
}

void Payment::undo() {
  if (!chips_.empty() && --chips_.back().count == 0) chips_.pop_back();
}

void Payment::make(Money amount, const Scene& scene) {
  if (amount == total()) return;
  chips_.clear();
  const std::vector<Money> rack = rack_for(scene);
  for (std::size_t i = 0; const std::int64_t count : counts_in(amount, rack)) {
    if (count > 0) chips_.push_back({rack[i], count});
    ++i;
  }
  // A page's script may have paid in smaller change than the rack has.
  if (amount != total()) add(amount - total());
}

float rack_height(const Scene& scene, float width) {
  const int rows = grid_for(static_cast<int>(rack_for(scene).size()), width).rows;
  return static_cast<float>(rows) * (touch_size + rack_row_gap) - rack_row_gap;
}

Rect draw_rack(Ui& ui, Rect rect, const Scene& scene, Payment& payment, bool is_open, bool digit_keys) {
  const std::vector<Money> rack = rack_for(scene);
  const int chips = static_cast<int>(rack.size());
  const auto [columns, rows] = grid_for(chips, rect.w);
  ui.begin_group(Role::group, "learn.rack", tr("chips.rack"), rect);
  for (int index = 0; const Money each : rack) {
    const Rect cell = rect.row(index / columns, rows, rack_row_gap).column(index % columns, columns);
    const std::int64_t count = payment.count_of(each);
    const Press press = ui.control({.role = Role::button,
                                    .id = "learn.rack." + std::to_string(each.cents),
                                    .name = tr("chips.add", display(each)),
                                    .description = count > 0 ? "× " + std::to_string(count) : "",
                                    .rect = cell,
                                    .disabled = !is_open});
    const auto since = ui.paint.start();
    art::draw_chip(ui.paint, each, cell.centre(), press.held ? 19 : 21);
    if (!is_open && count == 0) ui.paint.fade(since, 0.4F);
    if (count > 0) draw_count(ui, cell, count);
    const std::string key = std::to_string(++index % 10);
    if (press.clicked || (is_open && digit_keys && ui.take_key(key))) payment.add(each);
  }
  ui.end_group();
  Rect rest = rect.row(rows - 1, rows, rack_row_gap);
  const int beside = chips - (rows - 1) * columns;
  if (beside > 0) rest.cut_left(rest.w * static_cast<float>(beside) / static_cast<float>(columns), 4);
  return rest;
}

bool draw_pay_buttons(Ui& ui, Rect rect, Payment& payment) {
  const bool has_chips = !payment.chips().empty();
  const Rect undo = rect.cut_left(std::max(rect.w * 0.34F, touch_size), 6);
  if (button(ui, undo, {"learn.undo", tr("action.undo"), {}, Look::plain, has_chips}) ||
      ui.take_key("Backspace"))
    payment.undo();
  const std::string text =
      has_chips ? tr("chips.pay-this", display(payment.total())) : tr("chips.pick-chips");
  const bool pays = button(ui, rect, {pay_id, text, {}, Look::primary, has_chips}) || ui.take_key("Enter");
  return pays && !payment.chips().empty();
}

}  // namespace baccarat::ui
