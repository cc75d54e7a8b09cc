#pragma once

#include <string>

#include "app/learn/activity.hpp"
#include "tutor/step.hpp"
#include "ui/kit/ui.hpp"

// The buttons that answer a question.
namespace baccarat::ui {

std::string choice_id(int index);

// Nothing for a statement.
float choices_height(Ui& ui, const Step& step, float width);

// Returns the choice that was pressed, or picked by its key, or -1.
int draw_choices(Ui& ui, Rect rect, const Activity& activity, bool letter_keys);

}  // namespace baccarat::ui
