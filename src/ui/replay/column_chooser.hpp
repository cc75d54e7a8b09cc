#pragma once

#include <string>
#include <vector>

#include "app/replay/viewer.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Lets a person say what each column of their file holds.
class ColumnChooser {
public:
  // Starts from the roles that the file was read with.
  void open(const Viewer& viewer);
  bool is_open() const { return !roles_.empty(); }
  void close() { roles_.clear(); }

  // A dialog, so draw it last.
  void draw(Ui& ui, Viewer& viewer);

private:
  void draw_roles(Ui& ui, Rect& flow);

  std::vector<std::string> roles_;
  int unfolded_ = -1;  // the column whose choices are showing
};

}  // namespace baccarat::ui
