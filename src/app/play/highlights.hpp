#pragma once

#include <optional>
#include <string>

#include "app/play/session.hpp"

// What is worth dwelling on: a rare win, and how a shoe went.
namespace baccarat {

// The home seat's win at the longest odds in the round on show, if those are long and the round as a whole
// made a gain.
std::optional<Settlement> rare_win(const View& view);

// "It pays 40 to 1, and comes about once in 44 rounds."
std::string rarity_text(const Settlement& win, const Round& round, const Rules& rules);

struct ShoeSummary {
  BetAccount account;

  // The place in Session::shoe_rounds() of the round that won or lost the most, and how much.
  std::optional<int> key_round;
  Money key_net;
};

ShoeSummary summary_of_shoe(const Session& session);

}  // namespace baccarat
