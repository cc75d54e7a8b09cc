#pragma once

#include "app/second_download.hpp"
#include "ui/kit/ui.hpp"

// What stands in for a screen or a dialog until the rest of the program has come.
namespace baccarat::ui {

void draw_waiting(Ui& ui, Rect area, SecondDownload& download);

// True if it was closed.
bool draw_waiting_dialog(Ui& ui, SecondDownload& download);

}  // namespace baccarat::ui
