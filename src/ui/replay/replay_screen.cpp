#include "ui/screen.hpp"

namespace baccarat::ui {

std::unique_ptr<Screen> make_replay_screen(Context /*context*/) { return nullptr; }

}  // namespace baccarat::ui
