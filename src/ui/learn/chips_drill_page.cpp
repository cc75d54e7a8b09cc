#include "text/catalogue.hpp"
#include "ui/learn/pages.hpp"
#include "ui/steps/chips_page.hpp"

namespace baccarat::ui {
namespace {

void draw_chips_words(Ui& ui, Rect rect, const Activity& activity, const Payment& payment) {
  const Theme& theme = ui.theme();
  const Walk& walk = activity.walk();
  const bool roomy = rect.h >= 200;
  Rect flow = ui.begin_scroll("learn.words", activity.place(), rect);
  paragraph(ui, flow, walk.text(), {roomy ? 19.0F : 16.0F, walk.is_answered() ? theme.bad : theme.text, true},
            2);
  paragraph(ui, flow, walk.detail(), {roomy ? 16.0F : 14.0F, mix(theme.muted, theme.text, 0.4F)}, 4);
  if (activity.follows_right_answer()) paragraph(ui, flow, tr("learn.praise"), {13, theme.good, true}, 0);
  ui.end_scroll(flow);
  draw_cut_payment(ui, rect, flow.y, payment);
}

}  // namespace

StepPage::Pressed draw_chips_drill(LearnPage& page, Rect area, const Activity& activity, StepPage& steps,
                                   Payment& payment) {
  Ui& ui = page.ui;
  const Walk& walk = activity.walk();
  const Step& step = walk.step();
  const Scene& scene = walk.scene();
  const ChipsPlaces places = lay_out_chips_page(ui, area, scene, step_bar_height, 0);
  StepPage::Pressed pressed = steps.draw_bar(ui, places.bar, activity, page.learn.has_menu());

  const bool digit_keys = page.context.game.preferences().letter_keys;
  ChoicesLook look{question_key(activity), digit_keys && walk.is_open()};
  if (walk.is_answered()) {
    look.marked = {step.answer, walk.first_choice()};
    // A wrong payment gives way to the right one, on the felt and in the rack's counts.
    if (step.is_typed) payment.make(scene.layout[scene.pointer.laid_bet.value_or(0)].payment, scene);
  }
  const auto chosen = draw_layout(ui, places.felt, step, scene, look, payment);
  if (chosen && walk.is_open()) pressed.move = Move{Move::choose, *chosen};
  draw_chips_words(ui, places.words, activity, payment);

  const bool is_paying = step.is_typed && walk.is_open();
  const Money before = payment.total();
  const Rect buttons = draw_rack(ui, places.rack, scene, payment, is_paying, digit_keys);
  if (is_paying && draw_pay_buttons(ui, buttons, payment))
    pressed.move = Move{.kind = Move::enter, .amount = payment.total()};
  if (payment.total() != before) announce_payment(page.context.game, payment);
  if (walk.is_answered() &&
      (button(ui, buttons, {next_id, tr("learn.next"), {}, Look::primary}) || ui.take_key("ArrowRight")))
    pressed.move = Move{Move::next};
  return pressed;
}

}  // namespace baccarat::ui
