#pragma once

#include "app/odds/card_counter.hpp"
#include "ui/odds/job_page.hpp"

namespace baccarat::ui {

// A count's settings and results.
class CountPage {
public:
  CountPage(Game& game, CardCounter& model) : game_(game), model_(model) {}

  void start() { page_.start(); }
  void draw(Ui& ui, PageLayout layout);

private:
  void draw_form(Ui& ui, Rect& flow);
  void draw_own_count(Ui& ui, Rect& flow);

  Game& game_;
  CardCounter& model_;
  JobPage page_;
  bool shows_numbers_ = false;
};

}  // namespace baccarat::ui
