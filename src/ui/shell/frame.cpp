#include "ui/shell/frame.hpp"

#include "app/app.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/menu.hpp"
#include "ui/tournament/standings.hpp"

namespace baccarat::ui {
namespace {

void draw_tabs(Ui& ui, Rect rect, Game& game, bool underline_on_top) {
  const Theme& theme = ui.theme();
  const int count = static_cast<int>(tab_names.size());
  ui.begin_group(Role::navigation, "tabs", tr("shell.tabs"), rect);
  for (int i = 0; i < count; ++i) {
    const std::string key = key_of("tab.", tab_names[i]);
    const Rect place = rect.column(i, count);
    const bool current = game.tab() == static_cast<Tab>(i);
    const Press press =
        ui.control({.role = Role::tab, .id = key, .name = tr(key), .rect = place, .selected = current});
    ui.paint.text(place, tr(key),
                  {15, current || press.hovered ? theme.text : theme.muted, current, Align::centre});
    if (current)
      ui.paint.fill({place.centre().x - 20, underline_on_top ? place.y + 2 : place.bottom() - 3, 40, 3},
                    theme.accent_text, 1.5F);
    if (press.clicked) game.go_to(static_cast<Tab>(i));
  }
  ui.end_group();
}

void draw_logo(Ui& ui, Rect& row, bool with_name) {
  const Theme& theme = ui.theme();
  const Rect mark = row.cut_left(32, gap);
  ui.paint.ring(mark.centre(), 14, theme.accent_text, 2);
  ui.paint.text(mark.centre(), "9", {17, theme.accent_text, true, Align::centre});
  if (with_name) ui.paint.text(row.cut_left(120, gap), tr("shell.name"), {17, theme.text, true});
}

// The chips, over how the visit stands. Pressing them buys more.
void draw_balance(Ui& ui, Rect room, Context context, Align align) {
  Controls& controls = context.app.models.get<PlayMode>().controls();
  const Theme& theme = ui.theme();
  const Play& play = context.game.play();
  const View& view = play.view();
  const std::string amount = display(view.seat(home_seat).chips);
  const Money net = play.session().visit_net();
  const std::string standing = net ? tr("shell.visit", display_signed(net)) : tr("shell.chips");
  const TextStyle style{18, theme.accent_text, true};
  const TextStyle small{12, net < Money{} ? theme.bad : net ? theme.good : theme.muted};
  const float amount_width = std::min(ui.paint.width_of(amount, style) + 2, room.w - 26);
  const float width = std::min(std::max(ui.paint.width_of(standing, small) + 2, amount_width + 26), room.w);
  const Rect rect = align == Align::left ? room.cut_left(width) : room.cut_right(width);
  Rect lines = rect.centred(rect.w, 38);
  Rect top = lines.cut_top(22);
  ui.paint.text(top.cut_left(amount_width), amount, style);
  ui.paint.text(lines, ui.paint.fits(standing, small, lines.w) ? standing : display_signed(net), small);
  if (controls.buying()) {
    ui.note(Role::text, rect, tr("widget.titled", tr("shell.chips"), amount));
  } else {
    const Press press = ui.control({.role = Role::button,
                                    .id = "shell.buy",
                                    .name = tr("shell.buy", amount),
                                    .rect = rect.centred(std::max(rect.w, touch_size), rect.h),
                                    .disabled = view.dealing});
    const Point plus{top.x + 14, top.centre().y};
    const Colour colour = (press.hovered ? theme.text : theme.muted).faded(view.dealing ? 0.4F : 1);
    ui.paint.ring(plus, 8, colour, 1.2F);
    ui.paint.fill(Rect::around(plus, 8, 1.5F), colour);
    ui.paint.fill(Rect::around(plus, 1.5F, 8), colour);
    if (press.clicked) controls.open_cash();
  }
  if (net) ui.note(Role::text, lines, standing, "shell.visit");
}

void draw_scorecard_title(Ui& ui, Rect room, const std::string& title, Align align) {
  ui.note(Role::heading, room, tr("widget.titled", tr("shell.scorecard"), title));
  room = room.centred(room.w, 36);
  ui.paint.text(room.cut_top(14), tr("shell.scorecard"), {11, ui.theme().muted, false, align});
  const TextStyle style{15, ui.theme().accent_text, true, align};
  ui.paint.text(room, ui.paint.shortened(title, style, room.w * 1.2F), style);
}

void sound_button(Ui& ui, Rect rect, Game& game) {
  const Preferences& preferences = game.preferences();
  const Colour colour = ui.theme().text;
  const Point centre = rect.centre();
  const bool clicked =
      button(ui, rect, {"shell.sound", "", tr(preferences.sound ? "shell.mute" : "shell.unmute")});
  ui.paint.polygon({{-9, -3}, {-5, -3}, {0, -8}, {0, 8}, {-5, 3}, {-9, 3}}, colour, centre);
  for (const float side : {-1.0F, 1.0F}) {
    if (preferences.sound) {
      ui.paint.arc(centre, 7 + 2 * side, -0.8F, 0.8F, colour, 1.5F);
    } else {
      ui.paint.line(centre + Point{4, 3 * side}, centre + Point{10, -3 * side}, colour, 1.5F);
    }
  }
  if (clicked) game.toggle_sound();
}

// What the screen in front keeps count of, or else the program's name.
void draw_standing(Ui& ui, Rect row, Context context, TabsPlace tabs) {
  const Align align = tabs == TabsPlace::header ? Align::right : Align::left;
  if (context.game.front() == Mode::play) {
    draw_balance(ui, row, context, align);
  } else if (context.game.front() == Mode::score) {
    context.app.models.with<Scorekeeper>(
        [&](Scorekeeper& keeper) { draw_scorecard_title(ui, row, keeper.title(), align); });
  } else if (context.game.front() == Mode::tournament) {
    context.app.models.with<TournamentMode>(
        [&](TournamentMode& mode) { draw_heat_title(ui, row, mode.board(), align); });
  } else if (tabs != TabsPlace::header) {
    draw_logo(ui, row, row.w >= 160);
  }
}

void draw_header(Ui& ui, Rect row, Context context, TabsPlace tabs) {
  constexpr float spacing = 6;
  constexpr float least_for_sound = 200;
  Game& game = context.game;
  const bool wide = row.w >= 960;
  if (tabs == TabsPlace::header) {
    if (row.w >= 700) draw_logo(ui, row, wide);
    draw_tabs(ui, row.cut_left(wide ? 380 : 290, gap), game, false);
  }
  const auto place_for = [&](const std::string& label) {
    return row.cut_right(std::max(button_width(ui, label) - (wide ? 0 : 12), touch_size), spacing);
  };
  const std::string menu = tr("shell.menu");
  const std::string tables = tr("shell.tables");
  const std::string save = tr("shell.save");
  const Rect menu_place = place_for(menu);
  const Rect tables_place = place_for(tables);
  const Rect sound_place = row.w >= least_for_sound ? row.cut_right(touch_size, spacing) : Rect{};
  const Rect save_place = wide ? place_for(save) : Rect{};
  if (wide) row.cut_right(2 * gap);
  draw_standing(ui, row, context, tabs);
  if (wide && button(ui, save_place, {"shell.save", save})) save_record(context.app);
  if (sound_place.w > 0) sound_button(ui, sound_place, game);
  if (button(ui, tables_place, {"shell.tables", tables})) context.dialogs.open(Sheet::tables);
  if (button(ui, menu_place, {"shell.menu", menu})) context.dialogs.open(Sheet::menu);
}

}  // namespace

void draw_notice(Ui& ui, Rect& area, Game& game, float gap_after) {
  const std::string text = game.notice();
  if (text.empty()) return;
  const Theme& theme = ui.theme();
  const std::string games = tr("games.title");
  const bool has_table = !game.options().embedded || game.is_in(Mode::play);
  const auto failure = game.storage_notice().failure();
  const bool offers_games = failure ? failure == Storage::full : has_table;
  const float button_room = offers_games ? button_width(ui, games) - 10 : 0;
  const TextStyle style{14, theme.text};
  const bool fits_two_lines =
      ui.paint.width_of(text, style) < 1.8F * (area.w - button_room - touch_size - 28);
  Rect rect = area.cut_top(fits_two_lines ? touch_size : 64, gap_after);
  ui.paint.fill(rect, mix(theme.panel, theme.accent, 0.2F), panel_radius);
  const Rect dismiss = rect.cut_right(touch_size).centred(touch_size, touch_size);
  const Rect open = rect.cut_right(button_room + 4).centred(button_room, touch_size);
  ui.paint.fitted_lines(rect.inset(10, 2), text, style);
  ui.note(Role::text, rect, text, "notice");
  if (offers_games && button(ui, open, {"notice.games", games})) game.my_games().open();
  if (button(ui, dismiss, {"notice.dismiss", "×", tr("shell.dismiss")})) game.storage_notice().dismiss();
}

TabsPlace tabs_place(Rect window, bool embedded) {
  if (embedded) return TabsPlace::none;
  if (window.w >= 640) return TabsPlace::header;
  return window.h >= 640 ? TabsPlace::bottom : TabsPlace::menu;
}

Rect draw_frame(Ui& ui, Context context, TabsPlace tabs) {
  Rect area = ui.window();
  const bool roomy = area.w >= 640 && area.h >= 560;
  const float margin = roomy ? 12 : 4;
  const Rect header = area.cut_top(roomy ? 56 : 50);
  draw_header(ui, header.centred(header.w - 2 * std::max(margin, gap), touch_size), context, tabs);
  if (tabs == TabsPlace::bottom) draw_tabs(ui, area.cut_bottom(touch_size), context.game, true);
  area = area.inset(margin, 0);
  area.cut_bottom(margin);
  draw_notice(ui, area, context.game, margin);
  return area;
}

void draw_failure(Ui& ui, Rect area, const std::string& message) {
  const Rect inside = panel(
      ui, area.inset(gap).centred(std::min(area.w - 2 * gap, 560.0F), std::min(area.h - 2 * gap, 240.0F)));
  Rect flow = ui.begin_scroll("failure", tr("shell.failure"), inside);
  heading(ui, flow, tr("shell.failure"), 18);
  paragraph(ui, flow, message, {15, ui.theme().bad});
  ui.end_scroll(flow);
}

}  // namespace baccarat::ui
