#pragma once

#include <optional>

#include "ui/steps/choices.hpp"
#include "ui/steps/rack_panel.hpp"

namespace baccarat::ui {

inline constexpr float least_layout_height = 196;

// Every seat's bets and the two hands, as the dealer sees them. While `step` asks which bet is next, its
// choices are the bets themselves, and the one that was pressed is returned. `building` stands beside the bet
// that is being paid.
std::optional<int> draw_layout(Ui& ui, Rect rect, const Step& step, const Scene& scene,
                               const ChoicesLook& look, const Payment& building);

}  // namespace baccarat::ui
