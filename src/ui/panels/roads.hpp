#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/play/past_round.hpp"
#include "roads/roads.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// The scoreboard. Pressing a road opens a dialog that explains its marks.
class RoadsPanel {
public:
  // What a phone's width needs for the tally, the ask road and all five roads.
  static constexpr float full_height = 156;

  struct Details {
    std::span<const PastRound> rounds;  // one for each result, where more than the winners is known
    bool shows_bets = false;
    std::string action;  // the label of a button for the selected round
  };

  // As much as the rect suits. The derived roads go first, then the bead plate and the tally.
  void draw(Ui& ui, Rect rect, std::span<const Result> results);

  // The same with nothing to press, for within a dialog.
  void draw_picture(Ui& ui, Rect rect, std::span<const Result> results);

  // A round, from 0, to keep lit and in view on the board.
  void light(std::optional<int> round) { lit_round_ = round; }

  // Call after all else on the screen. Gives the round, from 0, whose action was pressed.
  std::optional<int> draw_dialog(Ui& ui, std::span<const Result> results, const Details& details);
  void open() { select(Road::big_road, -1); }
  bool is_open() const { return is_open_; }
  void close() { is_open_ = false; }

  void select_latest(std::span<const Result> results);

  // What the dialog holds, for a page that shows the roads and nothing else.
  void draw_explained(Ui& ui, Rect& flow, std::span<const Result> results, const Details& details);
  void draw_one(Ui& ui, Rect& flow, std::span<const Result> results, Road road);

private:
  void update(std::span<const Result> results);
  void select(Road road, int mark);
  void draw_road(Ui& ui, Road road, Rect rect, bool is_explained = false);
  void draw_heading(Ui& ui, Rect row);
  void draw_side_by_side(Ui& ui, Rect rect);
  void draw_stacked(Ui& ui, Rect rect);
  void draw_titled_roads(Ui& ui, Rect& flow, bool in_two_rows);
  void draw_selection(Ui& ui, Rect& flow, const Details& details);
  const Mark* selected() const;

  std::vector<Result> results_;
  Roads roads_;
  BySide<std::array<std::optional<Symbol>, derived_roads.size()>> asks_;
  std::optional<int> lit_round_;
  bool is_picture_ = false;
  bool is_open_ = false;
  bool is_acting_ = false;
  Road road_ = Road::big_road;
  int mark_ = 0;
};

}  // namespace baccarat::ui
