#pragma once

#include "ui/kit/ui.hpp"
#include "ui/panels/roads.hpp"

namespace baccarat {
class App;
}

namespace baccarat::ui {

// How the shoe that has just ended went, and the ways on from it.
void draw_shoe_summary(Ui& ui, App& app, RoadsPanel& roads);

}  // namespace baccarat::ui
