#include "ui/replay/column_chooser.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

using history::Part;

// A rare role has no label of its own, and goes by its name on the command line.
std::string label_of(std::string_view role) {
  const std::string key = key_of("role.", role);
  return has_text(key) ? tr(key) : std::string(role);
}

std::string id_of(int column) { return "viewer.column." + std::to_string(column); }

}  // namespace

void ColumnChooser::open(const Viewer& viewer) {
  roles_.clear();
  unfolded_ = -1;
  for (const std::string_view line : split(viewer.timeline()[Part::columns], '\n')) {
    if (!line.empty()) roles_.emplace_back(split(line, '\t').back());
  }
}

void ColumnChooser::draw_roles(Ui& ui, Rect& flow) {
  const auto roles = split_words(
      "player banker winner player-total banker-total shoe player1 player2 player3 banker1 banker2 banker3 "
      "cards bet bet-result round -");
  std::vector<Button> buttons;
  buttons.reserve(roles.size());
  for (const std::string_view role : roles) {
    buttons.push_back({.id = key_of("viewer.role.", role),
                       .label = label_of(role),
                       .selected = role == roles_[unfolded_],
                       .role = Role::toggle});
  }
  const int chosen = button_rows(ui, flow, buttons);
  if (chosen < 0) return;
  // The column that had this role takes the other's, so that swapping two takes one choice.
  for (std::string& role : roles_) {
    if (role == roles[chosen] && role != "-" && &role != &roles_[unfolded_]) role = roles_[unfolded_];
  }
  roles_[unfolded_] = roles[chosen];
  ui.focus(id_of(std::exchange(unfolded_, -1)));
}

void ColumnChooser::draw(Ui& ui, Viewer& viewer) {
  const history::Timeline& timeline = viewer.timeline();
  Dialog dialog(ui, "viewer.chooser", tr("viewer.chooser"), 560);
  Rect& flow = dialog.flow;
  paragraph(ui, flow, timeline[Part::failure], {14, ui.theme().accent_text});
  paragraph(ui, flow, tr("viewer.chooser-help"), {14, ui.theme().muted}, 12);
  const auto lines = split(timeline[Part::columns], '\n');
  std::string option;
  for (int i = 0; i < std::min(std::ssize(lines), std::ssize(roles_)); ++i) {
    const auto cells = split(lines[i], '\t');
    append_part(option, roles_[i], ",");
    if (cells[1].empty() && roles_[i] == "-") continue;
    Rect row = flow.cut_top(touch_size, gap);
    const Button role{.id = id_of(i),
                      .label = label_of(roles_[i]),
                      .name = tr("viewer.column", cells[0], cells[1], label_of(roles_[i])),
                      .selected = i == unfolded_,
                      .role = Role::toggle};
    if (button(ui, row.cut_right(std::min(150.0F, row.w * 0.42F), gap), role))
      unfolded_ = i == unfolded_ ? -1 : i;
    ui.paint.text(row.cut_top(22), cells[0], {14, ui.theme().text, true});
    const TextStyle quiet{13, ui.theme().muted};
    if (const auto fitting = ui.paint.wrap(cells[1], quiet, row.w); !fitting.empty())
      ui.paint.text(row, fitting[0], quiet);
    if (i == unfolded_) draw_roles(ui, flow);
  }
  const bool applies =
      button(ui, flow.cut_top(touch_size, 4), {"viewer.apply", tr("viewer.apply"), {}, Look::primary});
  if (dialog.end() || applies) close();
  if (applies) viewer.set_columns(option);
}

}  // namespace baccarat::ui
