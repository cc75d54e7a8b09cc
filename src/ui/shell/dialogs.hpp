#pragma once

#include <string>

#include "app/gate.hpp"
#include "ui/kit/ui.hpp"
#include "ui/panels/roads.hpp"
#include "ui/shell/sheet.hpp"
#include "ui/shell/side_bets_dialog.hpp"

namespace baccarat {
class App;
}

namespace baccarat::ui {

// The dialogs that any screen can open.
class Dialogs {
public:
  explicit Dialogs(Game& game) : pages_(game) {}

  void open(Sheet sheet) { open_ = sheet; }

  // The terms that `sentence` uses come first.
  void open_glossary(std::string sentence = {});

  void draw(Ui& ui, App& app, bool menu_has_tabs);

private:
  // All but a confirmation come with the second download.
  struct Pages {
    explicit Pages(Game& /*game*/) {}
    SideBetsDialog side_bets;
    RoadsPanel roads_of_shoe;
  };

  void draw_open(Ui& ui, App& app, Pages& pages, bool menu_has_tabs);

  Sheet open_ = Sheet::none;
  std::string sentence_;
  Gate<Pages> pages_;
  bool is_new_ = false;
};

}  // namespace baccarat::ui
