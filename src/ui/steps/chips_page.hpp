#pragma once

#include "ui/steps/layout_felt.hpp"

// A question of the drill `chips`, which the drills and a class test share.
namespace baccarat::ui {

struct ChipsPlaces {
  Rect bar;
  Rect felt;
  Rect words;
  Rect rack;
  Rect footer;
};

// Draws the panel behind the words, where they have one.
ChipsPlaces lay_out_chips_page(Ui& ui, Rect area, const Scene& scene, float bar_height, float footer_height);

// Cut into piles as a dealer counts it, if the words, which end at `top`, leave room.
void draw_cut_payment(Ui& ui, Rect words, float top, const Payment& payment);

// What a screen reader hears after each chip.
void announce_payment(Game& game, const Payment& payment);

}  // namespace baccarat::ui
