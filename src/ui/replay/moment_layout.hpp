#pragma once

#include <optional>
#include <vector>

#include "art/geometry.hpp"

namespace baccarat::ui {

// What any round of the file may need, so that nothing moves from one round to the next.
struct MomentNeeds {
  std::optional<int> side_bets;  // nothing if the file has no bets
  bool has_words = false;        // a problem, or a step of the explanation
  bool has_win_bar = false;
};

// A rect that is not needed has no height.
struct MomentLayout {
  art::Rect facts;
  art::Rect call;
  art::Rect hands;
  art::Rect win_bar;
  art::Rect words;
  art::Rect bets;
  bool lists_bets = false;  // as lines of text, where spots would leave the cards no room
};

MomentLayout lay_out_moment(art::Rect room, const MomentNeeds& needs);

// Places in `bets`: for Player, Tie, Banker and then the side bets; or for the lines of a list.
std::vector<art::Rect> spot_places(art::Rect bets, int side_bets, int most_side_bets);
std::vector<art::Rect> line_places(art::Rect bets, int lines);

}  // namespace baccarat::ui
