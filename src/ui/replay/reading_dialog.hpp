#pragma once

#include <optional>

#include "app/replay/reading_form.hpp"
#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Says why a file did not open, offers the ways that work, and lets a person tell its sheet, encoding,
// columns and codes.
class ReadingDialog {
public:
  void open(const Viewer& viewer);
  bool is_open() const { return form_.has_value(); }
  void close() { form_.reset(); }

  // Draw it last.
  void draw(Ui& ui, Viewer& viewer);

private:
  // Gives what to read the file with, if a sheet or an encoding was pressed.
  std::optional<history::Instructions> draw_menus(Ui& ui, Rect& flow, const Viewer& viewer);
  void draw_columns(Ui& ui, Rect& flow, const history::FileReport& report);
  void draw_roles(Ui& ui, Rect& flow);
  void draw_codes(Ui& ui, Rect& flow);

  std::optional<ReadingForm> form_;
  int unfolded_ = -1;  // the column whose choices are showing
  bool shows_encodings_ = false;
  bool shows_codes_ = false;
};

}  // namespace baccarat::ui
