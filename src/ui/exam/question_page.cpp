#include "text/catalogue.hpp"
#include "ui/exam/pages.hpp"
#include "ui/steps/chips_page.hpp"

namespace baccarat::ui {
namespace {

constexpr int hurry_seconds = 60;

void draw_marks(Ui& ui, Rect rect, const Exam& exam) {
  const Theme& theme = ui.theme();
  const int count = exam.paper().questions;
  for (int index = 0; const Answer& answer : exam.work().answers) {
    const Colour settled = answer.is_given() ? theme.accent_text : theme.line;
    ui.paint.fill(rect.column(index, count, count > 40 ? 0 : 3),
                  index == exam.position() ? theme.text : settled, 2);
    ++index;
  }
}

void leave_question(ExamPage page, int position) {
  if (!page.exam.go_to(position)) return;
  page.ui.scroll_to(exam_words_id, 0);
  page.ui.focus(answer_id(*page.exam.question()));
}

// Returns the question to go to.
std::optional<int> draw_navigation(ExamPage page, Rect row) {
  Ui& ui = page.ui;
  const int position = page.exam.position();
  const bool is_answered = page.exam.work().answers[position].is_given() || !page.exam.draft().empty();
  const std::string subject = std::to_string(position);
  const bool back =
      button(ui, row.column(0, 2, gap),
             {.id = "exam.back", .label = tr("learn.back"), .enabled = position > 0, .subject = subject});
  const bool on =
      button(ui, row.column(1, 2, gap),
             {.id = "exam.next", .label = tr(is_answered ? "learn.next" : "exam.skip"), .subject = subject});
  if (back || ui.take_key("ArrowLeft")) return position - 1;
  if (on || ui.take_key("ArrowRight")) return position + 1;
  return std::nullopt;
}

std::optional<Answer> draw_answers(ExamPage page, Rect rect, const Step& question, AmountBox& box) {
  Exam& exam = page.exam;
  if (question.is_typed) {
    std::string text = exam.draft();
    const auto amount = box.draw(page.ui, rect, page.game, text);
    exam.type(std::move(text));
    return amount ? std::optional(Answer{.amount = amount}) : std::nullopt;
  }
  const int chosen = draw_choices(page.ui, rect, question,
                                  {std::to_string(exam.position()), page.game.preferences().letter_keys,
                                   exam.work().answers[exam.position()].choice});
  return chosen >= 0 ? std::optional(Answer{chosen}) : std::nullopt;
}

}  // namespace

void draw_exam_bar(ExamPage page, Rect bar) {
  Ui& ui = page.ui;
  const Theme& theme = ui.theme();
  Exam& exam = page.exam;
  draw_marks(ui, bar.cut_bottom(4, 5).inset(4, 0), exam);
  bar.cut_left(4);
  const bool has_question = exam.question() != nullptr;
  const Rect finish = has_question ? bar.cut_right(button_width(ui, tr("exam.finish")), gap) : Rect{};
  const auto left = exam.seconds_left();
  const Rect title = left ? bar.cut_top(26) : bar;
  const std::string place = has_question ? exam.place() : tr("exam.last-page");
  ui.paint.fitted_lines(title, place, {16, theme.text, true});
  ui.note(Role::heading, title, place);
  if (left) {
    const bool hurries = *left <= hurry_seconds;
    label(ui, bar, tr("exam.time-left", *left / 60, std::to_string(100 + *left % 60).substr(1)),
          {14, hurries ? theme.bad : theme.muted, hurries});
  }
  if (has_question && button(ui, finish, {"exam.finish", tr("exam.finish")}))
    leave_question(page, exam.paper().questions);
}

void draw_question_page(ExamPage page, Rect area, const Step& question, Stage& stage, AmountBox& box) {
  Ui& ui = page.ui;
  const Theme& theme = ui.theme();
  const bool roomy = area.w >= 900 && area.h >= 480;
  const bool two_columns = roomy || (area.w >= 520 && area.w > area.h);
  Rect column =
      two_columns ? panel(ui, area.cut_right(std::clamp(area.w * 0.36F, 270.0F, 400.0F), 12), roomy ? 24 : 10)
                  : area.inset(gap, 0);
  const Rect bar = area.cut_top(exam_bar_height, gap);
  TextStyle style{roomy ? 20.0F : 17.0F, theme.text, true};
  TextStyle detail{roomy ? 17.0F : 14.0F, mix(theme.muted, theme.text, 0.4F)};
  const float answers = choices_height(ui, question, column.w);
  if (!two_columns) {
    // The usual share keeps the cards still from question to question.
    const float controls = answers + touch_size + 2 * gap;
    const auto height_of_words = [&] {
      return ui.paint.height_of(question.text, style, column.w) + 4 +
             ui.paint.height_of(question.detail, detail, column.w);
    };
    const float most = area.h - Stage::least_height(question.scene, area.w) - 2 * gap;
    if (controls + height_of_words() > most) {
      style.size = 15;
      detail.size = 13;
    }
    const float words = height_of_words();
    column.cut_bottom(4);
    column = column.cut_bottom(
        std::max(std::min(std::max(area.h * 0.42F, controls + words), most), controls + touch_size));
    area.h = column.y - gap - area.y;
  }
  draw_exam_bar(page, bar);
  if (page.exam.question() == nullptr) return;
  stage.draw(ui, area, question.scene, {.is_asking = true});

  const Rect navigation = column.cut_bottom(touch_size, gap);
  const Rect choices = column.cut_bottom(answers, gap);
  Rect flow = ui.begin_scroll(exam_words_id, page.exam.place(), column);
  const std::string& fault = page.exam.fault();
  paragraph(ui, flow, fault.empty() ? box.fault(page.exam.draft()) : fault, {14, theme.bad}, 4);
  paragraph(ui, flow, question.text, style, 4);
  paragraph(ui, flow, question.detail, detail, 0);
  ui.end_scroll(flow);
  const auto answer = draw_answers(page, choices, question, box);
  const auto wanted = draw_navigation(page, navigation);
  if (answer) {
    page.exam.give(*answer);
  } else if (wanted) {
    leave_question(page, *wanted);
  }
}

void draw_chips_question(ExamPage page, Rect area, const Step& question, Payment& payment) {
  Ui& ui = page.ui;
  const Theme& theme = ui.theme();
  Exam& exam = page.exam;
  const Scene& scene = question.scene;
  const ChipsPlaces places = lay_out_chips_page(ui, area, scene, exam_bar_height, touch_size);
  draw_exam_bar(page, places.bar);
  if (exam.question() == nullptr) return;

  // The test keeps a payment as it keeps what is typed, so that neither Next nor a reload drops it.
  const auto kept = parse_typed_money(exam.draft());
  payment.make(kept ? *kept : Money{}, scene);
  const bool digit_keys = page.game.preferences().letter_keys;
  const ChoicesLook look{std::to_string(exam.position()), digit_keys,
                         exam.work().answers[exam.position()].choice};
  Answer answer{draw_layout(ui, places.felt, question, scene, look, payment)};
  Rect flow = ui.begin_scroll(exam_words_id, exam.place(), places.words);
  const bool roomy = places.words.h >= 200;
  paragraph(ui, flow, question.text, {roomy ? 19.0F : 15.0F, theme.text, true}, 2);
  paragraph(ui, flow, question.detail, {roomy ? 16.0F : 13.0F, mix(theme.muted, theme.text, 0.4F)}, 0);
  ui.end_scroll(flow);
  draw_cut_payment(ui, places.words, flow.y, payment);

  const Money before = payment.total();
  const Rect buttons = draw_rack(ui, places.rack, scene, payment, question.is_typed, digit_keys);
  if (question.is_typed && draw_pay_buttons(ui, buttons, payment)) answer.amount = payment.total();
  if (payment.total() != before) {
    exam.type(payment.total() ? display(payment.total()) : "");
    announce_payment(page.game, payment);
  }
  const auto wanted = draw_navigation(page, places.footer);
  if (answer.is_given()) {
    exam.give(answer);
  } else if (wanted) {
    leave_question(page, *wanted);
  }
}

}  // namespace baccarat::ui
