#pragma once

#include <span>
#include <string>

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

// What the viewer's pages and dialogs share.
namespace baccarat::ui {

// A button with a title and some lines of text. True when it is pressed.
bool text_card(Ui& ui, Rect& flow, std::string id, const std::string& title, const std::string& text,
               bool is_current = false);

// A warning is set in a box, so that it stands out by more than its colour.
void draw_remarks(Ui& ui, Rect& flow, std::span<const history::Remark> remarks, TextStyle style);

// Leads to the ReadingDialog.
bool reading_button(Ui& ui, Rect& flow, const history::FileReport& report);

// The file that did not open, and why.
void draw_failure_words(Ui& ui, Rect& flow, const Viewer& viewer);

}  // namespace baccarat::ui
