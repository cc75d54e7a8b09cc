#pragma once

#include <string>
#include <vector>

#include "timeline/timeline.hpp"
#include "tutor/explain.hpp"

namespace baccarat {

// Longer than any real shoe. A file with no shoe marks is drawn and shared in parts of this size.
inline constexpr int longest_shoe_shown = 300;

// A place in a file, and all that the table shows there. Nothing in it tells of a card still to come.
struct Moment {
  int index = 0;  // of the round, from 0
  int cards = 0;  // on the felt
  bool finished = false;
  history::TimelineRound round;
  BySide<HandView> hands;
  std::vector<Settlement> bets;  // only their stakes may be shown until the round is finished
  Money chips;
  std::vector<Result> results;  // for the roads
  std::vector<WhyStep> steps;
  std::string call;
  std::string problems;  // the round's own, once it is finished

  // The round that the roads start from.
  int first_of_shoe() const { return index - (index - round.first_of_shoe) % longest_shoe_shown; }
};

// None if the file lacks either hand.
int cards_in(const history::TimelineRound& round);

// Takes the same time wherever the round is. `cards` is held to the number that it has.
Moment moment_at(const history::Timeline& timeline, int index, int cards);

}  // namespace baccarat
