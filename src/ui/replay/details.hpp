#pragma once

#include <cstdint>

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// True if something was guessed or left unchecked, which must be seen before the rounds are believed.
bool needs_attention(const history::FileReport& report);

// Why the round went as it did, the file's problems, and its summary: beside the felt, or in a dialog.
class Details {
public:
  enum class Wish : std::uint8_t { none, see_round, choose_reading, try_system };

  // Turns to the page that matters most in a file that has just been read.
  void start(const Viewer& viewer);

  void draw_tabs(Ui& ui, Rect row, const Viewer& viewer);
  Wish draw_page(Ui& ui, Rect& flow, Viewer& viewer);

private:
  enum class Page : std::uint8_t { why, problems, summary };

  Wish draw_problems(Ui& ui, Rect& flow, Viewer& viewer);

  Page page_ = Page::why;
  int first_problem_ = 0;
};

}  // namespace baccarat::ui
