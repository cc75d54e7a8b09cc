#pragma once

#include <cstddef>

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

// Roles that no name gives, from what the cells hold. Each leaves a guess or a doubt in the layout.
// `first` is the first row of the sample that may be a round.
namespace baccarat::history {

void guess_winner(Layout& layout, const Sample& sample, std::size_t first);

// Numbers under Player and Banker that do not explain the winner may be stakes or running counts.
void drop_false_totals(Layout& layout, const Sample& sample, std::size_t first);

// Tries each way to read the columns as hands, and takes one only if it fits the rules far better than the
// rest.
void guess_hands(Layout& layout, const Sample& sample, std::size_t first);

void guess_card_style(Layout& layout, const Sample& sample, std::size_t first);

}  // namespace baccarat::history
