#include <utility>

#include "text/catalogue.hpp"
#include "ui/exam/pages.hpp"
#include "ui/model_screen.hpp"
#include "ui/steps/step_page.hpp"

namespace baccarat::ui {
namespace {

using Phase = Exam::Phase;

class ExamScreen {
public:
  ExamScreen(Context context, Exam& exam) : game_(context.game), exam_(exam) {}

  void start() {
    shown_.reset();
    stage_.snap();
  }

  void draw(Ui& ui, Rect area);

private:
  using Place = std::pair<Phase, int>;

  Place place() const { return {exam_.phase(), exam_.position()}; }
  void turn_page(Ui& ui);
  void draw_sheet(ExamPage page, Rect area);

  Game& game_;
  Exam& exam_;
  Stage stage_;
  AmountBox box_;
  Payment payment_;
  std::optional<Place> shown_;
  bool sheet_awaits_focus_ = false;
  bool is_collecting_ = false;
  std::string name_;
  std::string message_;  // about the latest press on this page
};

void ExamScreen::draw(Ui& ui, Rect area) {
  if (shown_ != place()) turn_page(ui);
  area = area.inset(4);
  const ExamPage page{ui, game_, exam_};
  if (const Step* question = exam_.question()) {
    area = room_for_steps(area);
    if (question->has_layout()) {
      draw_chips_question(page, area, *question, payment_);
    } else {
      draw_question_page(page, area, *question, stage_, box_);
    }
  } else {
    draw_sheet(page, area);
  }
  if (is_collecting_) is_collecting_ = draw_collection(page);
  if (shown_ != place()) ui.wake_in(0);
}

// A press, the clock, another tab or a host page may have turned it.
void ExamScreen::turn_page(Ui& ui) {
  const bool is_first = !std::exchange(shown_, place());
  stage_.snap();
  box_.clear();
  message_.clear();
  name_ = exam_.work().name;
  is_collecting_ = false;
  ui.scroll_to(exam_words_id, 0);
  if (is_first) return;
  const Step* question = exam_.question();
  if (question != nullptr) ui.focus(answer_id(*question));
  sheet_awaits_focus_ = question == nullptr;
}

void ExamScreen::draw_sheet(ExamPage page, Rect area) {
  constexpr float padding = 16;
  Ui& ui = page.ui;
  const Phase phase = exam_.phase();
  const float bar = phase == Phase::running ? exam_bar_height + gap : 0;
  const float content = ui.content_height(exam_words_id);
  const float height = std::min(area.h, content + bar + 2 * padding + 1);
  Rect inside = panel(ui, area.centred(std::min(area.w, 520.0F), std::max(height, 160.0F)), padding);
  if (phase == Phase::running) draw_exam_bar(page, inside.cut_top(exam_bar_height, gap));
  Rect flow = ui.begin_scroll(exam_words_id, tr("exam.title"), inside);
  switch (phase) {
    case Phase::waiting: is_collecting_ |= draw_opening(page, flow, name_, message_); break;
    case Phase::running: draw_last_page(page, flow); break;
    case Phase::finished: draw_result(page, flow, message_); break;
  }
  ui.end_scroll(flow);
  // Until the sheet has its own height, the focus could scroll it.
  if (std::abs(ui.content_height(exam_words_id) - content) <= 1 && std::exchange(sheet_awaits_focus_, false))
    ui.focus(phase == Phase::waiting ? exam_name_id : phase == Phase::running ? exam_lead_id : exam_owner_id);
}

}  // namespace

std::unique_ptr<Screen> make_exam_screen(Context context) { return make_screen<ExamScreen, Exam>(context); }

}  // namespace baccarat::ui
