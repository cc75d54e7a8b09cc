#pragma once

#include <string>

#include "app/play/play.hpp"
#include "ui/kit/ui.hpp"

// Draws who sits at the big table: as a row, and as a list.
namespace baccarat::ui {

bool holds_cards(const View& view, int number);
std::string describe_seat(const Play& play, int number);

// A guest's portrait, the person's own mark, or an empty chair.
void draw_sitter(Ui& ui, const Play& play, int number, Point centre, float radius);

Rect seat_place(Rect row, int seat);

// Each seat's number, sitter, chips, bet and debt. True if the row was pressed.
bool draw_seats(Ui& ui, Rect row, const Play& play);

// Each guest's name, chips and habit. True when it closes.
bool draw_guests_dialog(Ui& ui, const Play& play);

}  // namespace baccarat::ui
