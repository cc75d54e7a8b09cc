#pragma once

#include <string>

#include "rules/rule_set.hpp"
#include "ui/kit/widgets.hpp"

// What the Odds and Simulator pages share.
namespace baccarat::ui {

// A wide page has its controls beside its figures. On a narrow one they share `main`.
struct PageLayout {
  static constexpr float controls_width = 350;

  explicit PageLayout(Rect area)
      : wide(area.w >= 820), main(wide ? area.cut_left(controls_width, 12) : area), side(area) {}

  bool wide;
  Rect main;
  Rect side;
};

// Returns the room inside a panel, whose padding suits its width.
Rect padded_panel(Ui& ui, Rect rect);

// A panel whose content scrolls. Hand what is left of the flow to ui.end_scroll().
Rect begin_panel(Ui& ui, Rect rect, const std::string& id, const std::string& name);

// Hands out equal cells from the top of a flow, as many to a row as fit.
class Tiles {
public:
  Tiles(Rect& flow, float least_width, float height, int most_in_row);
  Rect next();

private:
  Rect& flow_;
  Rect row_;
  float height_;
  int columns_;
  int count_ = 0;
};

// The ground of a cell that can be chosen. True when it is pressed.
bool tile(Ui& ui, Rect rect, std::string id, std::string name, bool chosen, Role role = Role::toggle);

// A title on the left and a value on the right of one line. The title shrinks if it must.
void titled_value(Ui& ui, Rect row, std::string_view title, const TextStyle& title_style,
                  std::string_view value, TextStyle value_style);

// Controls for the rule set, the decks and Tie's pay. Returns the rules as they leave them.
Rules rules_controls(Ui& ui, Rect& flow, Rules rules, int most_decks = max_decks);

void footnote(Ui& ui, Rect& flow, std::string text);

}  // namespace baccarat::ui
