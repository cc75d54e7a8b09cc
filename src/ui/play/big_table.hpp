#pragma once

#include "app/play/play.hpp"
#include "ui/kit/ui.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/play/curve.hpp"

namespace baccarat::ui {

// The rail, the cloth and its printed layout. In a close-up the print is faint.
void draw_curved_felt(Ui& ui, const Curve& curve, bool is_faint);

// The ground of one of the home seat's spots, under its print.
void light_home_spot(Ui& ui, const Curve& curve, Bet bet, const SpotContent& content);

// Everyone's chair, the guests' chips, and the commission boxes in `boxes`. True if a guest was pressed.
bool draw_guests(Ui& ui, const Curve& curve, Rect boxes, const Play& play);
Rect commission_box(Rect boxes, int seat);

}  // namespace baccarat::ui
