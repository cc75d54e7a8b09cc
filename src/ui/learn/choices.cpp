#include "ui/learn/choices.hpp"

#include "app/learn/shortcuts.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float spacing = 6;

int count_rows(Ui& ui, const Step& step, float width) {
  float widest = touch_size;
  for (const Choice& choice : step.choices) widest = std::max(widest, button_width(ui, choice.label) - 8);
  const int most_in_row = std::max(1, static_cast<int>((width + spacing) / (widest + spacing)));
  return (static_cast<int>(step.choices.size()) + most_in_row - 1) / most_in_row;
}

void draw_mark(Ui& ui, Rect button, bool right) {
  const Theme& theme = ui.theme();
  const Colour colour = right ? theme.good : theme.bad;
  const Point centre{button.right() - 9, button.y + 8};
  ui.paint.outline(button, colour, touch_size / 2, 2);
  ui.paint.disc(centre, 9, colour);
  ui.paint.text(centre, right ? "✓" : "×", {right ? 11.0F : 14.0F, theme.panel, true, Align::centre});
}

}  // namespace

std::string choice_id(int index) { return "learn.choice." + std::to_string(index); }

float choices_height(Ui& ui, const Step& step, float width) {
  return std::max(static_cast<float>(count_rows(ui, step, width)) * (touch_size + spacing) - spacing, 0.0F);
}

int draw_choices(Ui& ui, Rect rect, const Activity& activity, bool letter_keys) {
  const Walk& walk = activity.walk();
  const std::string question = std::to_string(activity.position()) + "." + std::to_string(walk.position());
  const Step& step = walk.step();
  const int count = static_cast<int>(step.choices.size());
  const int rows = count_rows(ui, step, rect.w);
  if (rows == 0) return -1;
  const int columns = (count + rows - 1) / rows;
  int pressed = letter_keys ? choice_for_key(step, ui.pending_key()) : -1;
  if (pressed >= 0) ui.take_key(ui.pending_key());

  ui.begin_group(Role::group, "learn.choices", step.text, rect);
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Rect place = rect.row(row, rows, spacing)
                           .column(index % columns, std::min(columns, count - row * columns), spacing);
    const std::string& label = step.choices[index].label;
    const bool right = index == step.answer;
    const bool marked =
        walk.is_answered() && (right || index == walk.first_choice() || index == walk.shown_choice());
    const std::string name = marked ? tr(right ? "learn.right-choice" : "learn.wrong-choice", label) : label;
    if (button(ui, place, {.id = choice_id(index), .label = label, .name = name, .subject = question}))
      pressed = index;
    if (marked) draw_mark(ui, place, right);
  }
  ui.end_group();
  return pressed;
}

}  // namespace baccarat::ui
