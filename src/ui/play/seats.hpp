#pragma once

#include <string>

#include "table/view.hpp"
#include "ui/kit/ui.hpp"

// Draws the big table's seats as a row.
namespace baccarat::ui {

bool holds_cards(const View& view, int number);
std::string describe_seat(const View& view, int number);

Rect seat_place(Rect row, int seat);

// Each seat's number, bet and commission box, and which hand it holds.
void draw_seats(Ui& ui, Rect row, const View& view);

}  // namespace baccarat::ui
