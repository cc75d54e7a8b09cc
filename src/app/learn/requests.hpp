#pragma once

#include "app/learn/learn.hpp"

namespace baccarat {

// Answers a host page's state(), send() and load() in the hand, lesson and drill modes. False for any other
// message, and for the requests that the game answers.
bool answer_request(Learn& learn, Game& game, const Message& message);

}  // namespace baccarat
