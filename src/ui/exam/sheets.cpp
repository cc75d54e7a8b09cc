#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/chips_drill.hpp"
#include "tutor/rack.hpp"
#include "ui/exam/pages.hpp"
#include "ui/kit/text_field.hpp"

namespace baccarat::ui {
namespace {

bool wide_button(Ui& ui, Rect& flow, const Button& spec) {
  return button(ui, flow.cut_top(touch_size, gap), spec);
}

void draw_review(Ui& ui, Rect& flow, int number, const Step& question, const Answer& answer) {
  const Theme& theme = ui.theme();
  const bool right = is_right(answer, question);
  const std::string missed = tr(answer.is_given() ? "exam.review-wrong" : "exam.review-left", number);
  rule(ui, flow);
  paragraph(ui, flow, right ? tr("exam.review-right", number) : missed,
            {15, right ? theme.good : theme.bad, true}, 2);
  std::string asked;
  for (const Side side : both_sides) append_part(asked, describe_hand(question.scene, side));
  append_part(asked, question.detail);
  for (const LaidBet& laid : question.scene.layout) {
    if (question.skill == Skill::order && !laid.is_taken)
      append_part(asked, describe_with_payment(laid), "\n");
  }
  paragraph(ui, flow, std::move(asked), {14, theme.muted}, 2);
  paragraph(ui, flow, question.text, {14}, 2);
  const Choice& solution = question.choices[question.answer];
  if (answer.is_given()) paragraph(ui, flow, tr("exam.your-answer", label_of(answer, question)), {14}, 2);
  if (right) return;
  if (question.has_layout() && answer.amount)
    paragraph(ui, flow, explain_wrong_payment(*answer.amount, question.scene), {14}, 2);
  paragraph(ui, flow, tr("step.answer", solution.label), {14, theme.text, true}, 2);
  paragraph(ui, flow, solution.reply, {14, theme.muted}, 2);
}

}  // namespace

bool draw_opening(ExamPage page, Rect& flow, std::string& name, std::string& fault) {
  Ui& ui = page.ui;
  const Theme& theme = ui.theme();
  Exam& exam = page.exam;
  heading(ui, flow, tr("exam.title"), 22);
  paragraph(ui, flow, describe(exam.paper()), {15});
  paragraph(ui, flow, tr("exam.how"), {14, theme.muted});
  if (!exam.can_store()) paragraph(ui, flow, tr("exam.cannot-store"), {14, theme.bad});
  const Field field{exam_name_id, tr("exam.name"), longest_name};
  const bool asks_name = exam.student().empty();
  const bool entered = asks_name && text_field(ui, titled_place(ui, flow, field), field, name);
  if (!asks_name)
    paragraph(ui, flow, tr("widget.titled", tr("exam.name"), exam.student()), {15, theme.text, true});
  const bool starts = wide_button(ui, flow, {"exam.start", tr("exam.start"), {}, Look::primary}) || entered;
  if (trim(name).empty()) paragraph(ui, flow, fault, {14, theme.bad});
  paragraph(ui, flow, exam.note_for(name), {14, theme.accent_text});
  if (exam.work().attempt > 0 && wide_button(ui, flow, {"exam.result", tr("exam.back-to-result")}))
    exam.offer_retake(false);
  if (asks_name && exam.collectable() > 0 &&
      wide_button(ui, flow, {"exam.teacher", tr("exam.teacher"), {}, Look::link}))
    return true;
  if (!starts) return false;
  fault = exam.begin(name).value_or(Error{}).message;
  if (fault.empty()) return false;
  page.game.announce(fault);
  ui.focus(exam_name_id);
  return false;
}

bool draw_collection(ExamPage page) {
  Ui& ui = page.ui;
  Dialog dialog(ui, "exam.collection", tr("exam.teacher"), 420);
  paragraph(ui, dialog.flow, tr("exam.kept", page.exam.collectable()), {15}, 12);
  if (wide_button(ui, dialog.flow, {"exam.collect", tr("exam.save"), {}, Look::primary})) page.exam.collect();
  paragraph(ui, dialog.flow, tr("exam.caution"), {13, ui.theme().muted}, 0);
  return !dialog.end();
}

void draw_last_page(ExamPage page, Rect& flow) {
  Ui& ui = page.ui;
  Exam& exam = page.exam;
  paragraph(ui, flow, exam.place(), {17, ui.theme().text, true});
  paragraph(ui, flow, tr("exam.no-changes"), {14, ui.theme().muted}, 12);
  // The focus comes to the way back, so that one Enter too many ends nothing.
  const int back = exam.first_unanswered().value_or(exam.paper().questions - 1);
  if (wide_button(ui, flow, {exam_lead_id, tr("exam.go-to", back + 1)})) exam.go_to(back);
  if (wide_button(ui, flow, {"exam.finish-now", tr("exam.finish-now"), {}, Look::primary})) exam.finish();
}

void draw_result(ExamPage page, Rect& flow, std::string& news) {
  Ui& ui = page.ui;
  const Theme& theme = ui.theme();
  Exam& exam = page.exam;
  // The focus comes here, so that the page opens with the name in view.
  const std::string title = tr("widget.titled", tr("exam.result"), printable(exam.work().name));
  ui.note(Role::heading, flow.cut_top(ui.paint.lines(flow, title, {22, theme.text, true}), gap), title,
          exam_owner_id);
  paragraph(ui, flow, exam.verdict(),
            {17, exam.paper().is_passed_by(exam.right()) ? theme.good : theme.bad, true});
  paragraph(ui, flow, tr(exam.student().empty() ? "exam.hand-in" : "exam.reported"), {15}, 12);
  const std::array<Button, 2> ways{
      {{"exam.save", tr("exam.save"), {}, Look::primary}, {"exam.copy", tr("exam.copy")}}};
  const int way = button_rows(ui, flow, ways);
  if (way == 0) exam.download();
  if (way == 1) exam.copy();
  if (way >= 0) news = tr(way == 0 ? "exam.saved" : "exam.copied");
  paragraph(ui, flow, news, {14, theme.good});
  const std::array<Button, 2> sequels{
      {{"exam.again", tr("exam.again")}, {"exam.next-student", tr("exam.next-student")}}};
  const int sequel = exam.student().empty() ? button_rows(ui, flow, sequels) : -1;
  for (std::size_t index = 0; const Step& question : exam.questions()) {
    draw_review(ui, flow, static_cast<int>(index) + 1, question, exam.work().answers[index]);
    ++index;
  }
  if (sequel == 0) exam.offer_retake(true);
  if (sequel == 1) exam.make_way();
}

}  // namespace baccarat::ui
