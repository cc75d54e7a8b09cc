#include "ui/steps/choices.hpp"

#include "app/steps/shortcuts.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float choice_gap = 6;
constexpr const char* amount_id = "learn.amount";

int count_rows(Ui& ui, const Step& step, float width) {
  if (step.is_typed) return 1;
  float widest = touch_size;
  for (const Choice& choice : step.choices) widest = std::max(widest, button_width(ui, choice.label) - 8);
  // Labels can shrink a little, which is better than a row for each.
  constexpr float tightest = 0.8F;
  const int least_in_row = 2 * widest * tightest + choice_gap <= width ? 2 : 1;
  const int most_in_row =
      std::max(least_in_row, static_cast<int>((width + choice_gap) / (widest + choice_gap)));
  return (static_cast<int>(step.choices.size()) + most_in_row - 1) / most_in_row;
}

}  // namespace

void draw_mark(Ui& ui, Rect button, bool right, float radius) {
  const Theme& theme = ui.theme();
  const Colour colour = right ? theme.good : theme.bad;
  const Point centre{button.right() - 9, button.y + 8};
  ui.paint.outline(button, colour, radius, 2);
  ui.paint.disc(centre, 9, colour);
  ui.paint.text(centre, right ? "✓" : "×", {right ? 11.0F : 14.0F, theme.panel, true, Align::centre});
}

std::string choice_name(const Step& step, int index, const ChoicesLook& look) {
  const std::string& label = step.choices[index].label;
  if (index == look.picked) return tr("exam.your-answer", label);
  if (!look.is_marked(index)) return label;
  return tr(index == step.answer ? "learn.right-choice" : "learn.wrong-choice", label);
}

std::string choice_id(int index) { return "learn.choice." + std::to_string(index); }

std::string answer_id(const Step& step) {
  if (!step.is_typed) return choice_id(0);
  return step.has_layout() ? pay_id : amount_id;
}

float choices_height(Ui& ui, const Step& step, float width) {
  return std::max(static_cast<float>(count_rows(ui, step, width)) * (touch_size + choice_gap) - choice_gap,
                  0.0F);
}

int draw_choices(Ui& ui, Rect rect, const Step& step, const ChoicesLook& look) {
  const int count = static_cast<int>(step.choices.size());
  const int rows = count_rows(ui, step, rect.w);
  if (rows == 0) return -1;
  const int columns = (count + rows - 1) / rows;
  int pressed = look.letter_keys ? choice_for_key(step, ui.pending_key()) : -1;
  if (pressed >= 0) ui.take_key(ui.pending_key());

  ui.begin_group(Role::group, "learn.choices", step.text, rect);
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Rect place = rect.row(row, rows, choice_gap)
                           .column(index % columns, std::min(columns, count - row * columns), choice_gap);
    const Button spec{.id = choice_id(index),
                      .label = step.choices[index].label,
                      .name = choice_name(step, index, look),
                      .selected = index == look.picked,
                      .subject = look.question};
    if (button(ui, place, spec)) pressed = index;
    if (look.is_marked(index)) draw_mark(ui, place, index == step.answer);
  }
  ui.end_group();
  return pressed;
}

std::optional<Money> AmountBox::draw(Ui& ui, Rect rect, Game& game, std::string& text) {
  constexpr int longest_amount = 20;
  const std::string submit = tr("learn.submit");
  const Rect place = rect.cut_right(std::min(button_width(ui, submit), rect.w / 2), choice_gap);
  const bool entered = text_field(ui, rect, {amount_id, tr("learn.your-answer"), longest_amount, true}, text);
  if (!button(ui, place, {"learn.submit", submit, {}, Look::primary, !trim(text).empty()}) && !entered)
    return std::nullopt;
  const auto amount = parse_typed_money(text);
  if (amount) return *amount;
  refused_ = text;
  fault_ = amount.error().message;
  game.announce(fault_);
  ui.wake_in(0);
  return std::nullopt;
}

}  // namespace baccarat::ui
