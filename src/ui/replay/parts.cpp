#include "ui/replay/parts.hpp"

#include <utility>

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

bool text_card(Ui& ui, Rect& flow, std::string id, const std::string& title, const std::string& text,
               bool is_current) {
  const Theme& theme = ui.theme();
  const TextStyle title_style{13, theme.accent_text, true};
  const TextStyle style{13, theme.text};
  const float width = flow.w - 20;
  const float height =
      ui.paint.height_of(title, title_style, width) + ui.paint.height_of(text, style, width) + 18;
  const Rect card = flow.cut_top(std::max(height, touch_size), 6);
  const std::string name = tr("widget.titled", title, text);
  const Press press = ui.control({.role = Role::button, .id = std::move(id), .name = name, .rect = card});
  ui.paint.fill(card, mix(theme.raised, theme.text, press.hovered ? 0.08F : 0), 8);
  ui.paint.outline(card, is_current ? theme.accent_text : theme.line, 8, is_current ? 2 : 1);
  Rect inside = card.inset(10, 8);
  inside.cut_top(ui.paint.lines(inside, title, title_style), 2);
  ui.paint.lines(inside, text, style);
  return press.clicked;
}

void draw_remarks(Ui& ui, Rect& flow, std::span<const history::Remark> remarks, TextStyle style) {
  const Theme& theme = ui.theme();
  const TextStyle loud{14, theme.text, true};
  for (const history::Remark& remark : remarks) {
    if (!remark.is_warning) {
      paragraph(ui, flow, remark.text, style);
      continue;
    }
    const Rect box = flow.cut_top(ui.paint.height_of(remark.text, loud, flow.w - 20) + 16, gap);
    ui.paint.fill(box, theme.bad.faded(0.1F), 8);
    ui.paint.outline(box, theme.bad, 8, 1.5F);
    ui.paint.lines(box.inset(10, 8), remark.text, loud);
    ui.note(Role::text, box, remark.text);
  }
}

bool reading_button(Ui& ui, Rect& flow, const history::FileReport& report) {
  const std::string label = report.columns.empty() ? tr("viewer.choose-reading") : tr("viewer.columns");
  return button(ui, flow.cut_top(touch_size, gap), {"viewer.columns", label});
}

void draw_failure_words(Ui& ui, Rect& flow, const Viewer& viewer) {
  const history::FileReport& report = viewer.report_in_question();
  const std::string& name = viewer.file_in_question().name;
  heading(ui, flow, report.is_question ? tr("viewer.asks", name) : tr("viewer.failed", name), 17);
  paragraph(ui, flow, report.failure, {14, report.is_question ? ui.theme().accent_text : ui.theme().bad}, 12);
}

}  // namespace baccarat::ui
