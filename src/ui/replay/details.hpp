#pragma once

#include <cstdint>

#include "app/replay/viewer.hpp"
#include "ui/panels/pays_dialog.hpp"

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

  // The summary opens it, to check a side bet against other pays. Draw it last.
  bool has_dialog() const { return pays_.is_open(); }
  void draw_dialog(Ui& ui, Viewer& viewer);

private:
  enum class Page : std::uint8_t { why, problems, summary };

  Wish draw_problems(Ui& ui, Rect& flow, Viewer& viewer);

  Page page_ = Page::why;
  int first_problem_ = 0;
  PaysDialog pays_;
};

}  // namespace baccarat::ui
