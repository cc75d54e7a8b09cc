#pragma once

#include <string>

#include "app/exam/exam.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/steps/choices.hpp"
#include "ui/steps/rack_panel.hpp"
#include "ui/steps/stage.hpp"

// The pages of a class test.
namespace baccarat::ui {

struct ExamPage {
  Ui& ui;
  Game& game;
  Exam& exam;
};

// Where the focus goes on a page that has no question.
inline constexpr const char* exam_lead_id = "exam.lead";
inline constexpr const char* exam_owner_id = "exam.owner";
inline constexpr const char* exam_name_id = "exam.name";
inline constexpr const char* exam_words_id = "exam.words";

inline constexpr float exam_bar_height = touch_size + 9;

// The place in the paper, the time left, and the way to the last page.
void draw_exam_bar(ExamPage page, Rect bar);

void draw_question_page(ExamPage page, Rect area, const Step& question, Stage& stage, AmountBox& box);
void draw_chips_question(ExamPage page, Rect area, const Step& question, Payment& payment);

// Each of these cuts what it needs off the top of `flow`.
// draw_opening() is true if the teacher's dialog was asked for.
bool draw_opening(ExamPage page, Rect& flow, std::string& name, std::string& fault);
void draw_last_page(ExamPage page, Rect& flow);
void draw_result(ExamPage page, Rect& flow, std::string& news);

// False once it is closed.
bool draw_collection(ExamPage page);

}  // namespace baccarat::ui
