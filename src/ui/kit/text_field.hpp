#pragma once

#include <string>

#include "ui/kit/ui.hpp"

// A box for one line of typing.
namespace baccarat::ui {

struct Field {
  std::string id;
  std::string name;
  int longest = 60;  // in characters
  bool is_number = false;
};

// One line that can be typed in. True when Enter is pressed there.
bool text_field(Ui& ui, Rect rect, const Field& spec, std::string& text);

// Cuts room for a field off `flow`, and writes its name above it.
Rect titled_place(Ui& ui, Rect& flow, const Field& spec);

}  // namespace baccarat::ui
