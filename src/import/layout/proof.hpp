#pragma once

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

// Roles that the cells must prove, since no name gives them for certain. Each step leaves a guess in the
// layout for the user to see, or a doubt.
namespace baccarat::history {

// Hands that obey the drawing rules too often for chance, and the one column that holds results.
void prove_unnamed(Layout& layout, const Sample& sample);

// Numbers under Player and Banker may be stakes or running counts, and "Cards" need not be in shoe order.
void test_vague_names(Layout& layout, const Sample& sample);

// A column that nearly always equals a hand's total is that total, whatever its name.
void find_totals(Layout& layout, const Sample& sample);

void settle_card_style(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
