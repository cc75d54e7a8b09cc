#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "roads/roads.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The scoreboard. Pressing a road opens a dialog that explains its marks.
class RoadsPanel {
public:
  // As much as the rect suits: all five roads under a heading from about 600 by 150, else the big road alone.
  void draw(Ui& ui, Rect rect, std::span<const Result> results);

  // Call after all else on the screen.
  void draw_dialog(Ui& ui, std::span<const Result> results);
  void open() { select(Road::big_road, -1); }

private:
  void update(std::span<const Result> results);
  void select(Road road, int mark);
  void draw_heading(Ui& ui, Rect row);
  void draw_road(Ui& ui, Road road, Rect rect, bool in_dialog);
  void draw_all(Ui& ui, Rect rect, bool in_dialog);
  void draw_selection(Ui& ui, Rect& flow);
  const Mark* selected() const;

  std::vector<Result> results_;
  Roads roads_;
  BySide<std::array<std::optional<Symbol>, derived_roads.size()>> asks_;
  bool is_open_ = false;
  Road road_ = Road::big_road;
  int mark_ = 0;
};

}  // namespace baccarat::ui
