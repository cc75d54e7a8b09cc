#include "ui/window.hpp"

#include <array>

#include "app/app.hpp"
#include "ui/screen.hpp"
#include "ui/shell/frame.hpp"

namespace baccarat::ui {
namespace {

std::string css_colour(Colour colour) {
  std::string text = "#";
  for (const unsigned shift : {4U, 0U, 12U, 8U, 20U, 16U})
    text += "0123456789abcdef"[colour.packed >> shift & 15U];
  return text;
}

}  // namespace

struct Window::Parts {
  Parts(App& shown, Shaper& shaper) : app(shown), ui(shaper) {}

  void draw(Rect window);

  App& app;
  Game& game = app.game;
  Ui ui;
  Dialogs dialogs{game};
  Context context{app, game, dialogs};
  std::array<std::unique_ptr<Screen>, modes.size()> screens =
      std::apply([this](auto... row) { return std::array{row.make_screen(context)...}; }, mode_table);
  int starts = 0;
  std::optional<ThemeChoice> posted_theme;
};

void Window::Parts::draw(Rect window) {
  if (!game.failure().empty()) return draw_failure(ui, window, game.failure());
  if (!game.started()) return;
  if (starts != app.starts()) {
    starts = app.starts();
    for (const auto& screen : screens) screen->start();
  }
  const Options& options = game.options();
  const bool is_alone = info_of(game.mode()).shown == Shown::alone;
  const TabsPlace tabs = tabs_place(window, options.embedded);
  Rect area = window;
  if (is_alone || (options.embedded && game.mode() != Mode::play)) {
    draw_notice(ui, area, game);
  } else {
    area = draw_frame(ui, context, tabs);
  }
  screens[static_cast<std::size_t>(game.front())]->draw(ui, area);
  if (!is_alone) dialogs.draw(ui, app, tabs == TabsPlace::menu);
}

Window::Window(App& app, Shaper& shaper) : parts_(std::make_unique<Parts>(app, shaper)) {}
Window::~Window() = default;

void Window::receive(const Incoming& message) {
  if (message.topic == ToApp::language) parts_->ui.paint.set_language(message.name);
  if (!parts_->ui.receive(message)) parts_->app.receive(message);
}

void Window::frame(double now) {
  Game& game = parts_->game;
  Ui& ui = parts_->ui;
  const Theme theme = make_theme(game.theme(), game.options().colours);
  if (std::exchange(parts_->posted_theme, game.theme()) != game.theme()) {
    game.outbox().post(ToHost::theme, std::string(theme_names[static_cast<std::size_t>(game.theme())]),
                       css_colour(theme.background));
  }
  const Rect window =
      ui.begin_frame(now, theme, game.system().reduced_motion ? 0 : time_scale(game.preferences().speed));
  parts_->app.advance(now, ui.elapsed());
  parts_->draw(window);
  if (const auto seconds = parts_->app.next_move_in()) ui.wake_in(*seconds);
  ui.end_frame();
  if (std::string id = ui.take_focus_request(); !id.empty()) game.outbox().post(ToHost::focus, std::move(id));
}

void Window::note_press_time(double when) { parts_->ui.note_press_time(when); }
std::optional<double> Window::next_frame_in() const { return parts_->ui.next_frame_in(); }
const std::vector<Node>& Window::nodes() const { return parts_->ui.nodes(); }
void Window::record_misfits(std::vector<art::Misfit>& list) { parts_->ui.paint.record_misfits(list); }

}  // namespace baccarat::ui
