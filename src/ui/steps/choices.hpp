#pragma once

#include <string>

#include <optional>
#include <vector>
#include "app/game.hpp"
#include "tutor/step.hpp"
#include "ui/kit/ui.hpp"

// The buttons that answer a question.
namespace baccarat::ui {

inline constexpr const char* pay_id = "learn.pay";

std::string choice_id(int index);

// Where the focus goes when a question comes up.
std::string answer_id(const Step& step);

// Nothing for a statement.
float choices_height(Ui& ui, const Step& step, float width);

struct ChoicesLook {
  std::string question;  // tells one question from the next
  bool letter_keys = false;
  std::optional<int> picked;               // lit, with no hint of whether it is right
  std::vector<std::optional<int>> marked;  // shown as right or wrong

  bool is_marked(int index) const { return std::ranges::count(marked, std::optional(index)) > 0; }
};

// Its label, and for a screen reader how it has been picked or marked.
std::string choice_name(const Step& step, int index, const ChoicesLook& look);
void draw_mark(Ui& ui, Rect button, bool right, float radius = touch_size / 2);

// Returns the choice that was pressed, or picked by its key, or -1.
int draw_choices(Ui& ui, Rect rect, const Step& step, const ChoicesLook& look);

// What stands in place of the choices where an amount is typed.
class AmountBox {
public:
  // The amount, when it is entered. If it is no amount, fault() says so until the text changes.
  std::optional<Money> draw(Ui& ui, Rect rect, Game& game, std::string& text);
  std::string fault(const std::string& text) const { return text == refused_ ? fault_ : ""; }
  void clear() { fault_.clear(); }

private:
  std::string refused_;
  std::string fault_;
};

}  // namespace baccarat::ui
