#pragma once

#include "tutor/step.hpp"

// Questions about a scene. The rules give the answers, and a reply for every choice. All but the last need a
// round to have been dealt.
namespace baccarat {

// What is the hand worth now? With `every_digit` the choices are 0 to 9, else a few near misses.
Step total_quiz(Scene scene, Side side, bool every_digit);

// Has either hand a natural?
Step natural_quiz(Scene scene);

// Does the hand draw? The scene moves to that hand's turn.
Step draw_quiz(Scene scene, Side side);

// Who gets the next card, if anyone? Banker must not have drawn yet.
Step next_card_quiz(Scene scene);

// These play the round out first.
Step winner_quiz(Scene scene);
Step pay_quiz(Scene scene, Bet bet);
Step commission_quiz(Scene scene);  // the Banker bet must owe some

// Which of Player, Banker and Tie has the lowest house edge?
Step cheapest_quiz(const Scene& scene);

}  // namespace baccarat
