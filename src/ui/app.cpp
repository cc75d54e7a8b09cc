#include "ui/app.hpp"

#include <array>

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

struct App::Parts {
  explicit Parts(std::uint64_t entropy) : game(entropy) {}

  void draw(Rect window);

  Game game;
  Ui ui;
  Dialogs dialogs;
  Context context{game, dialogs};
  std::array<std::unique_ptr<Screen>, tab_names.size()> screens{
      make_play_screen(context), make_learn_screen(context), make_odds_screen(context),
      make_replay_screen(context)};
  std::optional<ThemeChoice> posted_theme;
};

void App::Parts::draw(Rect window) {
  if (!game.failure().empty()) return draw_failure(ui, window, game.failure());
  if (!game.started()) return;
  const Options& options = game.options();
  const TabsPlace tabs = tabs_place(window, options.embedded);
  const bool bare = options.embedded && options.game.mode != Mode::play;
  const Rect area = bare ? window : draw_frame(ui, context, tabs);
  if (const auto& screen = screens[static_cast<std::size_t>(game.tab())]) screen->draw(ui, area);
  dialogs.draw(ui, game, tabs == TabsPlace::menu);
}

App::App(std::uint64_t entropy) : parts_(std::make_unique<Parts>(entropy)) {}
App::~App() = default;

void App::receive(const Message& message) {
  if (parts_->ui.receive(message)) return;
  for (const auto& screen : parts_->screens) {
    if (screen && screen->receive(message)) return;
  }
  if (!parts_->game.receive(message)) return;
  for (const auto& screen : parts_->screens) {
    if (screen) screen->start();
  }
}

std::vector<Message> App::take_messages() { return parts_->game.take_messages(); }

void App::frame(double now) {
  Game& game = parts_->game;
  Ui& ui = parts_->ui;
  const Theme theme = make_theme(game.theme(), game.options().felt, game.options().accent);
  if (std::exchange(parts_->posted_theme, game.theme()) != game.theme()) {
    game.outbox().post("theme", std::string(theme_names[static_cast<std::size_t>(game.theme())]),
                       css_colour(theme.background));
  }
  const Rect window =
      ui.begin_frame(now, theme, game.reduced_motion() ? 0 : time_scale(game.preferences().speed));
  // The table waits while another tab is in front, so that nobody misses a round.
  if (game.started() && game.tab() == Tab::play) game.play().advance(ui.elapsed());
  parts_->draw(window);
  if (const auto seconds = game.play().next_move_in(); seconds && game.tab() == Tab::play)
    ui.wake_in(*seconds);
  ui.end_frame();
  if (std::string id = ui.take_focus_request(); !id.empty()) game.outbox().post("focus", std::move(id));
}

std::optional<double> App::next_frame_in() const { return parts_->ui.next_frame_in(); }
const std::vector<Node>& App::nodes() const { return parts_->ui.nodes(); }

}  // namespace baccarat::ui
