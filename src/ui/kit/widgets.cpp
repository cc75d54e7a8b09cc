#include "ui/kit/widgets.hpp"

#include "text/catalogue.hpp"

namespace baccarat::ui {
namespace {

constexpr float button_text_size = 15;

TextStyle coloured(const Ui& ui, TextStyle style) {
  if (!style.colour) style.colour = ui.theme().text;
  return style;
}

Colour pressed(Colour fill, Colour towards, Press press) {
  return mix(fill, towards, press.held ? 0.18F : press.hovered ? 0.09F : 0);
}

}  // namespace

bool button(Ui& ui, Rect rect, const Button& spec) {
  const Theme& theme = ui.theme();
  const Press press = ui.control({.role = spec.role,
                                  .id = spec.id,
                                  .name = spec.name.empty() ? spec.label : spec.name,
                                  .rect = rect,
                                  .disabled = !spec.enabled,
                                  .selected = spec.selected,
                                  .focus_fallback = spec.focus_fallback},
                                 spec.label + spec.subject);
  const float radius = std::min(rect.h / 2, 26.0F);
  const auto since = ui.paint.start();
  TextStyle style{button_text_size, theme.text, false, Align::centre};
  if (spec.look == Look::link) {
    style = {14, pressed(theme.accent_text, theme.text, press), true};
  } else if (spec.fill) {
    ui.paint.fill(rect, pressed(spec.fill, black, press), 16);
    style = {20, white, true, Align::centre};
  } else if (spec.look == Look::primary || spec.selected) {
    ui.paint.fill(rect, pressed(theme.accent, white, press), radius);
    style = {spec.look == Look::primary && rect.h > touch_size ? 18 : button_text_size, theme.on_accent, true,
             Align::centre};
  } else {
    ui.paint.fill(rect, pressed(theme.raised, theme.text, press), radius);
    ui.paint.outline(rect, theme.line, radius);
  }
  const Rect room = rect.inset(spec.look == Look::link ? 0 : std::min(rect.w * 0.08F, 14.0F), 4);
  // Two lines suit a long label; one word can only shrink.
  if (spec.label.find(' ') != std::string::npos && ui.paint.width_of(spec.label, style) * 0.8F > room.w) {
    ui.paint.fitted_lines(room, spec.label, style);
  } else {
    ui.paint.text(room, spec.label, style);
  }
  if (!spec.enabled) ui.paint.fade(since, 0.42F);
  return press.clicked;
}

float button_width(Ui& ui, std::string_view label) {
  return std::max(touch_size, ui.paint.width_of(label, {.size = button_text_size, .bold = true}) + 32);
}

int button_rows(Ui& ui, Rect& flow, std::span<const Button> buttons) {
  constexpr float spacing = 6;
  float widest = touch_size;
  for (const Button& spec : buttons) widest = std::max(widest, button_width(ui, spec.label) - 14);
  const int count = static_cast<int>(buttons.size());
  const int most_in_row = std::max(1, static_cast<int>((flow.w + spacing) / (widest + spacing)));
  const int rows = std::max(1, (count + most_in_row - 1) / most_in_row);
  const int columns = (count + rows - 1) / rows;
  int clicked = -1;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) row = flow.cut_top(touch_size, spacing);
    if (button(ui, row.column(i % columns, columns, spacing), buttons[i])) clicked = i;
  }
  flow.cut_top(gap);
  return clicked;
}

int choice(Ui& ui, Rect& flow, const std::string& id, const std::string& title,
           std::span<const std::string> labels, int chosen) {
  ui.paint.text(flow.cut_top(22, 2), title, {13, ui.theme().muted, true});
  std::vector<Button> buttons;
  for (const std::string& text : labels) {
    const int index = static_cast<int>(buttons.size());
    buttons.push_back({.id = id + "." + std::to_string(index),
                       .label = text,
                       .name = tr("widget.titled", title, text),
                       .selected = index == chosen,
                       .role = Role::toggle});
  }
  const int clicked = button_rows(ui, flow, buttons);
  return clicked == chosen ? -1 : clicked;
}

bool toggle(Ui& ui, Rect& flow, std::string id, std::string label, bool on) {
  const Theme& theme = ui.theme();
  Rect row = flow.cut_top(touch_size, 2);
  const Press press =
      ui.control({.role = Role::toggle, .id = std::move(id), .name = label, .rect = row, .selected = on});
  const Rect track = row.cut_right(46, gap).centred(46, 26);
  ui.paint.fitted_lines(row, label, {15, theme.text});
  ui.paint.fill(track, pressed(on ? theme.accent : theme.raised, theme.text, press), 13);
  if (!on) ui.paint.outline(track, theme.muted, 13);
  ui.paint.disc({on ? track.right() - 13 : track.x + 13, track.centre().y}, on ? 9 : 7,
                on ? theme.on_accent : theme.muted);
  return press.clicked;
}

int stepper(Ui& ui, Rect& flow, const std::string& id, const std::string& title, std::string_view value,
            bool can_lower, bool can_raise) {
  Rect row = flow.cut_top(touch_size, 6);
  const Rect more = row.cut_right(touch_size);
  const Rect middle = row.cut_right(std::min(104.0F, row.w * 0.36F));
  const Rect less = row.cut_right(touch_size, gap);
  ui.paint.fitted_lines(row, title, {15, ui.theme().text});
  ui.paint.text(middle.inset(4, 0), value, {15, ui.theme().text, true, Align::centre});
  const bool lower =
      button(ui, less, {id + ".less", "−", tr("widget.less", title, value), Look::plain, can_lower});
  const bool raise =
      button(ui, more, {id + ".more", "+", tr("widget.more", title, value), Look::plain, can_raise});
  return (raise ? 1 : 0) - (lower ? 1 : 0);
}

int slider(Ui& ui, Rect rect, std::string id, std::string name, std::string value_text, int value,
           int maximum) {
  const Theme& theme = ui.theme();
  value = std::clamp(ui.take_value(id).value_or(value), 0, maximum);
  const Press press = ui.control({.role = Role::slider,
                                  .id = std::move(id),
                                  .name = std::move(name),
                                  .description = std::move(value_text),
                                  .rect = rect,
                                  .value = value,
                                  .maximum = maximum});
  const Rect track = rect.centred(rect.w - 22, 6);
  if (press.by_pointer) {
    const int pointed = static_cast<int>(
        std::round(clamp01((ui.pointer().x - track.x) / track.w) * static_cast<float>(maximum)));
    if (std::exchange(value, pointed) != pointed) ui.wake_in(0);
  }
  const float filled = maximum > 0 ? track.w * static_cast<float>(value) / static_cast<float>(maximum) : 0;
  ui.paint.fill(track, theme.line, 3);
  ui.paint.fill({track.x, track.y, filled, track.h}, theme.accent_text, 3);
  ui.paint.disc({track.x + filled, track.centre().y}, press.held ? 11 : 9, theme.accent_text);
  return value;
}

void label(Ui& ui, Rect rect, std::string text, TextStyle style) {
  ui.paint.text(rect, text, coloured(ui, style));
  ui.note(Role::text, rect, std::move(text));
}

void paragraph(Ui& ui, Rect& flow, std::string text, TextStyle style, float gap_after) {
  if (text.empty()) return;
  const Rect rect = flow.cut_top(ui.paint.lines(flow, text, coloured(ui, style)), gap_after);
  ui.note(Role::text, rect, std::move(text));
}

void heading(Ui& ui, Rect& flow, std::string text, float size) {
  const Rect rect = flow.cut_top(ui.paint.lines(flow, text, {size, ui.theme().text, true}), gap);
  ui.note(Role::heading, rect, std::move(text));
}

void fact(Ui& ui, Rect& flow, std::string_view title, std::string_view value, Colour colour) {
  Rect row = flow.cut_top(28);
  ui.note(Role::text, row, tr("widget.titled", title, value));
  const TextStyle style = coloured(ui, {15, colour, true, Align::right});
  ui.paint.text(row.cut_right(std::min(ui.paint.width_of(value, style), row.w * 0.6F), gap), value, style);
  ui.paint.text(row, title, {15, ui.theme().muted});
}

void rule(Ui& ui, Rect& flow) {
  ui.paint.fill(flow.cut_top(19).centred(flow.w, 1), ui.theme().line.faded(0.7F));
}

Rect panel(Ui& ui, Rect rect, float padding) {
  const Theme& theme = ui.theme();
  ui.paint.fill(rect, theme.panel, panel_radius);
  if (theme.panel.packed == theme.background.packed) ui.paint.outline(rect, theme.line, panel_radius);
  return rect.inset(padding);
}

Dialog::Dialog(Ui& ui, const std::string& id, const std::string& title, float width) : ui_(ui) {
  constexpr float padding = 16;
  const Rect window = ui.window();
  const std::string body = id + ".body";
  const float height = std::min(ui.content_height(body) + touch_size + 2 * padding, window.h - 12);
  const Rect sheet = window.centred(std::min(width, window.w - 12), height);
  ui.paint.fill(window, black.faded(0.62F));
  ui.paint.shadow(sheet.moved(0, 8), 16, 28, 0.4F);
  ui.paint.fill(sheet, ui.theme().panel, 16);
  ui.paint.outline(sheet, ui.theme().line, 16);
  ui.begin_group(Role::dialog, id, title, sheet);

  Rect inside = sheet.inset(padding, padding - 4);
  Rect top = inside.cut_top(touch_size, gap);
  const std::string close = tr("widget.close");
  const Rect close_rect = top.cut_right(button_width(ui, close), gap);
  ui.paint.text(top, title, {19, ui.theme().text, true});
  ui.note(Role::heading, top, title);
  closed_ =
      button(ui, close_rect, {id + ".close", close}) || ui.take_key("Escape") || ui.tapped_outside(sheet);
  flow = ui.begin_scroll(body, title, inside);
}

bool Dialog::end() {
  ui_.end_scroll(flow);
  ui_.end_group();
  if (closed_) ui_.wake_in(0);
  return closed_;
}

}  // namespace baccarat::ui
