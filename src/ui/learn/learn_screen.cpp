#include <utility>

#include "text/catalogue.hpp"
#include "ui/learn/pages.hpp"
#include "ui/model_screen.hpp"

namespace baccarat::ui {
namespace {

using Kind = LearnAction::Kind;

class LearnScreen {
public:
  LearnScreen(Context context, Learn& learn) : context_(context), learn_(learn), step_page_(context) {}

  void start() {
    step_page_.start();
    payment_ = {};
    is_resetting_ = false;
  }

  void draw(Ui& ui, Rect area);

private:
  void act(Ui& ui, LearnAction action);
  void confirm_reset(Ui& ui);

  Context context_;
  Learn& learn_;
  StepPage step_page_;
  Payment payment_;
  std::string paying_for_;
  std::string entry_id_ = next_id;  // what was last opened from the menu
  bool is_resetting_ = false;
};

void LearnScreen::draw(Ui& ui, Rect area) {
  if (context_.game.options().embedded) area = area.inset(4);
  const auto& activity = learn_.activity();
  step_page_.follow(activity);
  const std::string question = activity ? question_key(*activity) : "";
  if (std::exchange(paying_for_, question) != question) payment_ = {};
  LearnPage page{ui, context_, learn_};
  if (activity && activity->done()) {
    draw_summary_page(page, room_for_steps(area), *activity);
  } else if (activity) {
    const auto [move, menu] =
        activity->walk().step().has_layout()
            ? draw_chips_drill(page, room_for_steps(area), *activity, step_page_, payment_)
            : step_page_.draw(ui, room_for_steps(area), *activity, learn_.has_menu());
    if (menu) page.action = {Kind::menu};
    if (move) page.action = {.kind = Kind::move, .move = *move};
  } else if (learn_.has_menu() && !learn_.is_opening()) {
    draw_menu_page(page, area);
  } else {
    label(ui, area, tr("learn.loading"), {15, ui.theme().muted, false, Align::centre});
  }
  if (is_resetting_) confirm_reset(ui);
  if (page.action.kind != Kind::none) {
    act(ui, page.action);
  } else if (!learn_.loading()) {
    step_page_.move_focus(ui, activity, entry_id_);
  }
}

void LearnScreen::act(Ui& ui, LearnAction action) {
  switch (action.kind) {
    case Kind::move: learn_.make(action.move); break;
    case Kind::menu: learn_.open_menu(); break;
    case Kind::lesson:
      learn_.open_lesson(action.index);
      entry_id_ = key_of("course.", lesson_names[action.index]);
      break;
    case Kind::drill:
      learn_.open_drill(static_cast<DrillKind>(action.index));
      entry_id_ = key_of("drill.", drill_names[action.index]);
      break;
    case Kind::reset: is_resetting_ = true; return;
    case Kind::play: context_.game.go_to(Tab::play); return;
    case Kind::none: return;
  }
  step_page_.turn(ui, learn_.activity(), action.kind == Kind::move && action.move.kind == Move::back);
}

void LearnScreen::confirm_reset(Ui& ui) {
  Dialog dialog(ui, "learn.resetting", tr("learn.reset"), 380);
  paragraph(ui, dialog.flow, tr("learn.reset-warning"), {}, 12);
  const bool confirmed =
      button(ui, dialog.flow.cut_top(touch_size), {"learn.forget", tr("learn.forget"), {}, Look::primary});
  if (confirmed) learn_.forget_progress();
  if (dialog.end() || confirmed) is_resetting_ = false;
}

}  // namespace

std::unique_ptr<Screen> make_learn_screen(Context context) {
  return make_screen<LearnScreen, Learn>(context);
}

}  // namespace baccarat::ui
