#pragma once

#include <cstdint>

#include "table/shuffle.hpp"
#include "tournament/tournament.hpp"

// The six whom the computer plays.
namespace baccarat::tournament {

enum class Skill : std::uint8_t {
  novice,   // bets on hunches, and looks at the standings only at the end
  regular,  // plays the closing hands by the rule of thumb, and works out the last
  expert,   // after the opening hands, bets much as the advice would
};

constexpr Skill skill_in(Stage stage) { return static_cast<Skill>(stage); }

// `seen` is all that it knows, so that it can use neither a secret bet nor a card to come.
Wager rival_bet(const Position& seen, const Chances& chances, int seat, Skill skill, Random whims);

// Bets for the seat whose turn it is. In the same position of the same seed, it bets the same.
void play_turn(Tournament& tournament, Skill skill);

}  // namespace baccarat::tournament
