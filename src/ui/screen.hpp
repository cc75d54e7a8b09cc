#pragma once

#include <memory>
#include <string_view>

#include "app/game.hpp"
#include "ui/kit/ui.hpp"
#include "ui/shell/dialogs.hpp"

namespace baccarat::ui {

struct Context {
  Game& game;
  Dialogs& dialogs;
};

// What one tab shows. A screen lives as long as the program, and is drawn only while its tab is in front.
class Screen {
public:
  virtual ~Screen() = default;

  // The options are new. Every screen is told, whichever mode they name.
  virtual void start() {}

  // Every screen hears every message before the game does. True keeps it from the others and from the game.
  virtual bool receive(const Message& /*message*/) { return false; }

  // In an embedded mode other than `play`, `area` is the whole frame.
  virtual void draw(Ui& ui, Rect area) = 0;
};

std::unique_ptr<Screen> make_play_screen(Context context);
std::unique_ptr<Screen> make_learn_screen(Context context);
std::unique_ptr<Screen> make_odds_screen(Context context);
std::unique_ptr<Screen> make_replay_screen(Context context);

}  // namespace baccarat::ui
