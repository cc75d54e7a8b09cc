#pragma once

#include <cstddef>

#include <vector>

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

// Roles that no name gives, from what the cells hold. Each leaves a guess or a doubt in the layout.
namespace baccarat::history {

void guess_winner(Layout& layout, const Sample& sample);

// Numbers under Player and Banker that do not explain the winner may be stakes or running counts.
void drop_false_totals(Layout& layout, const Sample& sample);

// Each way to read the columns as hands that fits the rules. With none, the layout as it is, or with a doubt.
std::vector<Layout> guess_hands(const Layout& layout, const Sample& sample);

void guess_card_style(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
