#pragma once

#include <span>
#include <vector>

#include "text/parsed.hpp"
#include "tutor/step.hpp"

namespace baccarat {

// The round that these cards deal, in shoe order. An error if they run out, or if the decks cannot hold them.
Parsed<Round> round_from(std::span<const Card> cards, const Rules& rules);

// That round, step by step. Its last step names any cards that were not needed.
Parsed<std::vector<Step>> worked_hand(std::span<const Card> cards, const Rules& rules);

}  // namespace baccarat
