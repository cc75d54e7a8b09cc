#pragma once

#include "app/game.hpp"
#include "ui/kit/ui.hpp"
#include "ui/shell/dialogs.hpp"

namespace baccarat {
class App;
}  // namespace baccarat

namespace baccarat::ui {

// What every screen can reach.
struct Context {
  App& app;
  Game& game;
  Dialogs& dialogs;
};

// What one mode shows. It keeps only what is about the picture, such as an animation or an open sheet.
class Screen {
public:
  virtual ~Screen() = default;

  // The options are new. Every screen is told, whichever mode they name.
  virtual void start() = 0;

  // In an embedded mode other than `play`, `area` is the whole frame.
  virtual void draw(Ui& ui, Rect area) = 0;
};

}  // namespace baccarat::ui
