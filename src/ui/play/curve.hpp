#pragma once

#include <vector>

#include "art/geometry.hpp"
#include "table/command.hpp"
#include "ui/kit/theme.hpp"

namespace baccarat::ui {

// The big table from above: straight on the dealer's side, and half an ellipse in front, where each seat has
// a sector with a band for each main bet. A depth is measured inwards from the table's rim.
struct Curve {
  static constexpr float rail = 13;

  Rect table;

  Point at(float angle, float depth) const;

  // The sectors' edges, from 0 left of seat 1 to seat_count.
  static float edge(int index);
  static float middle(int seat) { return (edge(seat - 1) + edge(seat)) / 2; }

  // The bands' edges, from 0 outside Player's to 3 inside Tie's.
  float depth(int index) const;

  // Side bets lie with Tie.
  static int band_of(Bet bet) { return static_cast<int>(std::min(bet, Bet::tie)); }
  Point place(int seat, Bet bet) const;
  Point chair(int seat) const { return at(middle(seat), rail); }
  Rect home_spot(Bet bet) const;

  std::vector<Point> arc(float from, float to, float depth) const;
  std::vector<Point> outline(float depth) const;
  std::vector<Point> cell(int seat, int outer, int inner) const;
};

}  // namespace baccarat::ui
