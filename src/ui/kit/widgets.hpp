#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/ui.hpp"

// Each widget draws itself and adds its accessible node. Those that take `Rect& flow` cut what they need off
// its top.
namespace baccarat::ui {

inline constexpr float gap = 8;
inline constexpr float panel_radius = 12;

enum class Look : std::uint8_t { plain, primary, link };

struct Button {
  std::string id;
  std::string label;
  std::string name;  // if it should say more than the label
  Look look = Look::plain;
  bool enabled = true;
  bool selected = false;
  Role role = Role::button;
  std::string focus_fallback;  // as in Node
  Colour fill;                 // in place of the look's own, under white text
  std::string subject;         // what a press is about, where that can change while the id and label stay
};

bool button(Ui& ui, Rect rect, const Button& spec);
float button_width(Ui& ui, std::string_view label);

// Buttons of equal width, in as many rows as their labels need. Returns the one pressed, or -1.
int button_rows(Ui& ui, Rect& flow, std::span<const Button> buttons);

// One of several, under a title. Returns the newly chosen index, or -1.
int choice(Ui& ui, Rect& flow, const std::string& id, const std::string& title,
           std::span<const std::string> labels, int chosen);

// A labelled switch. True when it is pressed.
bool toggle(Ui& ui, Rect& flow, std::string id, std::string label, bool on);

// A title, then − value +. Returns -1, 0 or 1.
int stepper(Ui& ui, Rect& flow, const std::string& id, const std::string& title, std::string_view value,
            bool can_lower, bool can_raise);

// Returns the value, from 0 to `maximum`. `value_text` is what a screen reader says for it.
int slider(Ui& ui, Rect rect, std::string id, std::string name, std::string value_text, int value,
           int maximum);

void label(Ui& ui, Rect rect, std::string text, TextStyle style = {});
void paragraph(Ui& ui, Rect& flow, std::string text, TextStyle style = {}, float gap_after = gap);
void heading(Ui& ui, Rect& flow, std::string text, float size = 16);

// "Staked …… 1,250"
void fact(Ui& ui, Rect& flow, std::string_view title, std::string_view value, Colour colour = {});
void rule(Ui& ui, Rect& flow);

// Returns the room inside it.
Rect panel(Ui& ui, Rect rect, float padding = 16);

// A modal sheet that is as tall as its content and scrolls past the window's height. Draw it last.
//   Dialog dialog(ui, "id", title);  paragraph(ui, dialog.flow, …);  if (dialog.end()) close();
class Dialog {
public:
  Dialog(Ui& ui, const std::string& id, const std::string& title, float width = 480);

  // True if Close, Escape or the backdrop was pressed.
  [[nodiscard]] bool end();

  Rect flow;

private:
  Ui& ui_;
  bool closed_ = false;
};

}  // namespace baccarat::ui
