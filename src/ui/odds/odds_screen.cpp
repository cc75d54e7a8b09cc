#include "ui/screen.hpp"

namespace baccarat::ui {

std::unique_ptr<Screen> make_odds_screen(Context /*context*/) { return nullptr; }

}  // namespace baccarat::ui
