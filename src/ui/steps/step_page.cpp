#include "ui/steps/step_page.hpp"

#include <utility>

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr float note_height = 22;
constexpr float least_words_height = 52;
constexpr float most_stage_squeeze = 30;
constexpr float next_width = 96;
constexpr float short_next_width = 80;

}  // namespace

std::string question_key(const Activity& activity) {
  const auto& drill = activity.drill();
  return std::to_string(drill ? drill->exercises() : 0) + "." + std::to_string(activity.walk().position());
}

// One frame of it.
class StepPage::Drawing {
public:
  Drawing(StepPage& page, Ui& ui, const Activity& activity, bool has_menu)
      : page_(page),
        ui_(ui),
        activity_(activity),
        walk_(activity.walk()),
        has_menu_(has_menu),
        is_compact_(!has_menu && activity.kind() == ActivityKind::hand) {}

  void draw(Rect area);
  void draw_top_bar(Rect bar);

  Pressed pressed;

private:
  // Where the choices go: in the row with Next, in rows above it, in its place until one is chosen, or, when
  // they would crowd out the cards, scrolling with the words.
  enum class Choices : std::uint8_t { beside, above, instead, scrolling };

  TextStyle text_style(float width) const {
    return {is_spacious_ ? 20.0F : width > 340 ? 18.0F : 16.0F, ui_.theme().text, true};
  }
  TextStyle detail_style(float width) const {
    return {is_spacious_  ? 17.0F
            : width > 340 ? 15.0F
                          : 14.0F,
            mix(ui_.theme().muted, ui_.theme().text, 0.4F)};
  }
  float navigation_width() const {
    return activity_.drill() ? short_next_width : next_width + (is_compact_ ? 204 : touch_size + gap);
  }
  float words_height(float width);
  float controls_height(Choices choices, float width);
  void draw_marks(Rect rect);
  void draw_words(Rect rect, Choices choices);
  void offer_choices(Rect rect);
  void draw_controls(Rect rect, Choices choices);
  void draw_navigation(Rect row);
  void terms_button(Rect rect, std::string label);
  void offer(Rect rect, const Button& spec, Move::Kind kind) {
    if (button(ui_, rect, spec)) pressed.move = Move{kind};
  }

  StepPage& page_;
  Ui& ui_;
  const Activity& activity_;
  const Walk& walk_;
  bool has_menu_;
  bool is_compact_;  // an embedded worked hand, which has no top bar
  bool is_spacious_ = false;
  bool repeats_question_ = false;
};

void StepPage::Drawing::draw(Rect area) {
  is_spacious_ = area.h >= 600 && area.w >= 340;
  const float bar_height = is_compact_ ? 0 : step_bar_height + gap;
  const bool roomy = area.w >= 900 && area.h - bar_height >= 440;
  const bool two_columns = roomy || (area.w >= 520 && area.h - bar_height < 290);
  // In a low window the words need the whole height, so the bar is over the stage alone.
  const bool bar_spans = roomy || !two_columns;
  if (!is_compact_ && bar_spans) draw_top_bar(area.cut_top(bar_height - gap, gap));
  repeats_question_ = roomy;
  Rect column = two_columns ? panel(ui_, area.cut_right(std::clamp(area.w * 0.34F, 270.0F, 400.0F), 12),
                                    roomy ? 24 : 10)
                            : area.inset(area.w > 400 ? 16 : gap, 0);
  if (!is_compact_ && !bar_spans) draw_top_bar(area.cut_top(bar_height - gap, gap));
  if (!two_columns) column.cut_bottom(area.w > 400 ? 10 : 4);

  const float least_stage = two_columns ? 0 : Stage::least_height(walk_.scene(), area.w);
  const float words = words_height(column.w);
  const float most = column.h - least_stage - 10;
  Choices choices = Choices::above;
  if (column.w >= 500 &&
      choices_height(ui_, walk_.step(), column.w - navigation_width() - gap) <= touch_size) {
    choices = Choices::beside;
  } else if (words + gap + controls_height(choices, column.w) > most) {
    choices = Choices::instead;
    if (walk_.is_open() &&
        controls_height(choices, column.w) + least_words_height > most + most_stage_squeeze)
      choices = Choices::scrolling;
  }
  const float controls = controls_height(choices, column.w);
  if (!two_columns) {
    // The usual share keeps the cards still from step to step. Longer words take more, and then scroll.
    const float usual = std::max(column.h * (choices == Choices::beside ? 0.34F : 0.4F),
                                 column.h - area.w * 0.55F - least_stage * 1.2F);
    const float wanted = choices == Choices::scrolling ? most : std::max(usual, words + gap + controls);
    const float least = controls + least_words_height + (choices == Choices::scrolling ? touch_size : 0);
    column = column.cut_bottom(std::max(std::min(wanted, most), least));
    area.h = column.y - 10 - area.y;
  }
  const bool with_win_bar =
      page_.context_.game.preferences().win_bar && !activity_.drill() && !walk_.is_open();
  page_.stage_.draw(ui_, area, walk_.scene(), {with_win_bar, walk_.is_open()});
  const Rect controls_place = column.cut_bottom(controls, gap);
  draw_words(column, choices);
  draw_controls(controls_place, choices);
}

// Enough for the step and for any of its replies, so that answering moves nothing.
float StepPage::Drawing::words_height(float width) {
  const auto height = [&](const std::string& text, const std::string& detail) {
    return ui_.paint.height_of(text, text_style(width), width - (is_compact_ && width >= 500 ? 90 : 0)) + 4 +
           ui_.paint.height_of(detail, detail_style(width), width);
  };
  const Step& step = walk_.step();
  float most = height(step.text, step.detail);
  for (int index = 0;
       const Choice& choice : std::span(step.choices).first(step.is_typed ? 1 : step.choices.size()))
    most = std::max(most, height(verdict_on(step, index++), choice.reply));
  // The reply to a wrong amount begins by quoting it.
  if (step.is_typed) most += 2 * detail_style(width).line_height();
  return most + (activity_.drill() ? note_height : 0);
}

float StepPage::Drawing::controls_height(Choices choices, float width) {
  const float rows = choices_height(ui_, walk_.step(), width);
  if (rows == 0 || choices == Choices::beside) return touch_size;
  if (choices == Choices::scrolling) return is_compact_ ? touch_size : 0;
  if (choices == Choices::above || (is_compact_ && walk_.is_open())) return rows + gap + touch_size;
  return walk_.is_open() ? rows : touch_size;
}

void StepPage::Drawing::draw_top_bar(Rect bar) {
  const Theme& theme = ui_.theme();
  draw_marks(bar.cut_bottom(4, 5).inset(4, 0));
  const bool wide = bar.w >= 520;
  if (has_menu_)
    pressed.menu = button(ui_, bar.cut_left(touch_size, 2), {"learn.menu", "×", tr("learn.menu")});
  bar.cut_left(gap);
  const Rect terms = bar.cut_right(button_width(ui_, tr("learn.terms")) - 12, 4);
  const Rect chances = activity_.drill() || walk_.scene().dealt == 0
                           ? Rect{}
                           : bar.cut_right(wide ? button_width(ui_, tr("learn.chances")) : touch_size, gap);
  const Rect title = bar.cut_top(30);
  ui_.paint.fitted_lines(title, activity_.title(), {wide ? 17.0F : 14.0F, theme.text, true});
  ui_.note(Role::heading, title, activity_.title());
  const bool has_pace = activity_.drill() && activity_.score().answered > 0;
  const std::string with_pace = activity_.place() + (has_pace ? " · " + describe(activity_.score()) : "");
  const TextStyle small{12, theme.muted};
  label(ui_, bar.cut_top(14), ui_.paint.fits(with_pace, small, bar.w) ? with_pace : activity_.place(), small);

  Preferences preferences = page_.context_.game.preferences();
  const Button toggle{"learn.chances",
                      wide ? tr("learn.chances") : "%",
                      tr("learn.chances"),
                      Look::plain,
                      true,
                      preferences.win_bar,
                      Role::toggle};
  if (chances.w > 0 && button(ui_, chances, toggle)) {
    preferences.win_bar = !preferences.win_bar;
    page_.context_.game.set_preferences(preferences);
  }
  terms_button(terms, tr("learn.terms"));
}

void StepPage::Drawing::terms_button(Rect rect, std::string label) {
  if (button(ui_, rect, {"learn.terms", std::move(label), tr("learn.terms-name")})) {
    page_.context_.dialogs.open_glossary(walk_.text() + " " + walk_.detail());
  }
}

void StepPage::Drawing::draw_marks(Rect rect) {
  const Theme& theme = ui_.theme();
  const int count = activity_.size();
  for (int index = 0; index < count; ++index) {
    Colour colour = index <= activity_.position() ? theme.accent_text : theme.line;
    if (activity_.drill() && index < activity_.position()) colour = theme.good;
    if (activity_.drill() && activity_.missed(index)) colour = theme.bad;
    const Rect place = rect.column(index, count, count > 40 || is_compact_ ? 0 : 3);
    if (is_compact_) {
      ui_.paint.disc(place.centre(), std::min(4.0F, place.w * 0.36F), colour);
    } else {
      ui_.paint.fill(place, colour, 2);
    }
  }
}

void StepPage::Drawing::draw_words(Rect rect, Choices choices) {
  const Theme& theme = ui_.theme();
  Rect flow = ui_.begin_scroll("learn.words", activity_.place(), rect);
  if (activity_.drill()) {
    Rect row = flow.cut_top(note_height - 2, 2);
    if (activity_.is_review())
      label(ui_, row.cut_right(row.w * 0.42F), tr("learn.review"),
            {13, theme.accent_text, true, Align::right});
    if (activity_.follows_right_answer()) label(ui_, row, tr("learn.praise"), {13, theme.good, true});
  }
  paragraph(ui_, flow, page_.amount_box_.fault(page_.typed_), {14, theme.bad}, 4);
  if (repeats_question_ && walk_.is_answered()) paragraph(ui_, flow, walk_.step().text, detail_style(rect.w));
  TextStyle style = text_style(rect.w);
  if (walk_.is_answered() && walk_.first_choice())
    style.colour = walk_.shown_choice() == walk_.step().answer ? theme.good : theme.bad;
  Rect first = flow;
  if (is_compact_ && rect.w >= 500)
    ui_.paint.text(first.cut_right(90).cut_top(style.line_height()), activity_.place(),
                   {13, theme.muted, false, Align::right});
  paragraph(ui_, first, walk_.text(), style, 4);
  flow.cut_top(first.y - flow.y);
  paragraph(ui_, flow, walk_.detail(), detail_style(rect.w), 0);
  if (choices == Choices::scrolling) {
    flow.cut_top(gap);
    offer_choices(flow.cut_top(choices_height(ui_, walk_.step(), flow.w)));
  }
  ui_.end_scroll(flow);
}

void StepPage::Drawing::offer_choices(Rect rect) {
  Game& game = page_.context_.game;
  const Step& step = walk_.step();
  if (step.is_typed) {
    std::optional<Money> amount;
    if (walk_.is_open()) amount = page_.amount_box_.draw(ui_, rect, game, page_.typed_);
    if (amount) pressed.move = Move{.kind = Move::enter, .amount = *amount};
    return;
  }
  ChoicesLook look{question_key(activity_), game.preferences().letter_keys};
  if (walk_.is_answered()) look.marked = {step.answer, walk_.first_choice(), walk_.shown_choice()};
  const int chosen = draw_choices(ui_, rect, step, look);
  if (chosen >= 0) pressed.move = Move{Move::choose, chosen};
}

void StepPage::Drawing::draw_controls(Rect rect, Choices choices) {
  const Step& step = walk_.step();
  const bool has_choices = step.is_question() && (choices != Choices::instead || walk_.is_open());
  const bool has_navigation = !has_choices || choices < Choices::instead || is_compact_;
  Rect navigation;
  if (choices == Choices::beside) {
    navigation = rect.cut_right(navigation_width(), gap);
    rect.w = std::min(
        rect.w, std::max(140 * static_cast<float>(step.choices.size()), rect.w * (is_compact_ ? 0 : 0.9F)));
  } else if (has_navigation) {
    navigation = rect.cut_bottom(touch_size, gap);
  }
  if (has_choices && choices != Choices::scrolling) offer_choices(rect);
  if (has_navigation) draw_navigation(navigation);
  if (ui_.take_key("ArrowRight")) pressed.move = Move{Move::next};
  if (ui_.take_key("ArrowLeft")) pressed.move = Move{Move::back};
}

void StepPage::Drawing::draw_navigation(Rect row) {
  const bool fills_row = !is_compact_ && row.w > 2 * next_width;
  const float share = activity_.drill() ? 1 : 0.6F;
  const Rect next = row.cut_right(fills_row     ? row.w * share
                                  : row.w < 280 ? short_next_width
                                                : next_width,
                                  gap);
  if (is_compact_) {
    const float width = 14 * static_cast<float>(activity_.size());
    const Rect dots = row.cut_left(row.w - 2 * touch_size - 6, 0);
    draw_marks(dots.centred(std::min(width, dots.w - 4), 8));
    terms_button(row.cut_left(touch_size, 6), "?");
  }
  if (!activity_.drill()) {
    offer(row,
          {"learn.back", fills_row ? tr("learn.back") : "←", tr("learn.back"), Look::plain,
           activity_.can_go_back()},
          Move::back);
  }
  if (activity_.done()) {
    offer(next, {next_id, tr("learn.again")}, Move::restart);
  } else if (activity_.can_go_on() || !activity_.drill()) {
    const Look look = walk_.is_open() ? Look::plain : Look::primary;
    offer(next, {next_id, tr("learn.next"), {}, look, activity_.can_go_on()}, Move::next);
  }
}

StepPage::Pressed StepPage::draw(Ui& ui, Rect area, const Activity& activity, bool has_menu) {
  Drawing drawing(*this, ui, activity, has_menu);
  drawing.draw(area);
  return drawing.pressed;
}

StepPage::Pressed StepPage::draw_bar(Ui& ui, Rect bar, const Activity& activity, bool has_menu) {
  Drawing drawing(*this, ui, activity, has_menu);
  drawing.draw_top_bar(bar);
  return drawing.pressed;
}

void StepPage::follow(const std::optional<Activity>& activity) {
  const Round round = activity && activity->walk().is_open() ? activity->walk().scene().round : Round{};
  if (std::exchange(typed_for_, round) == round) return;
  typed_.clear();
  amount_box_.clear();
}

void StepPage::turn(Ui& ui, const std::optional<Activity>& activity, bool went_back) {
  // A drill is timed, so its new cards do not wait to be dealt.
  const bool is_new_exercise =
      activity && activity->drill() && activity->walk().position() == 0 && activity->walk().is_open();
  if (is_new_exercise || went_back) stage_.snap();
  focus_is_due_ = !went_back;
  ui.scroll_to("learn.words", 0);
}

void StepPage::move_focus(Ui& ui, const std::optional<Activity>& activity, const std::string& otherwise) {
  if (!std::exchange(focus_is_due_, false)) return;
  if (!activity) return ui.focus(otherwise);
  ui.focus(activity->done() || activity->can_go_on() ? next_id : answer_id(activity->walk().step()));
}

}  // namespace baccarat::ui
