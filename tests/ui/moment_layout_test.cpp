#include "ui/replay/moment_layout.hpp"

#include <doctest/doctest.h>

using namespace baccarat::art;
using namespace baccarat::ui;

namespace {

bool share_room(Rect a, Rect b) {
  constexpr float slack = 0.01F;
  return std::min(a.right(), b.right()) - std::max(a.x, b.x) > slack &&
         std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > slack;
}

}  // namespace

TEST_CASE("the viewer's felt has room for the cards, the problem and every bet") {
  // The felts of windows from 844 by 340 and 320 by 568 up.
  for (const Point size :
       {Point{812, 196}, Point{536, 180}, Point{288, 300}, Point{358, 400}, Point{858, 390}}) {
    for (int side_bets = 0; side_bets <= 11; ++side_bets) {
      INFO(size.x, "x", size.y, " with ", side_bets);
      const MomentLayout layout = lay_out_moment({0, 0, size.x, size.y}, {side_bets, true, false});
      CHECK(layout.hands.h >= 84);
      CHECK(layout.words.h >= 40);
      auto parts = layout.lists_bets ? line_places(layout.bets, side_bets + 2)
                                     : spot_places(layout.bets, side_bets, side_bets);
      for (const Rect bet : parts) {
        CHECK(bet.h >= (layout.lists_bets ? 12 : 47.9F));
        CHECK(bet.w >= 75);
      }
      parts.insert(parts.end(), {layout.facts, layout.call, layout.hands, layout.words});
      for (std::size_t i = 0; i < parts.size(); ++i) {
        CHECK(parts[i].bottom() <= size.y + 0.01F);
        for (std::size_t k = 0; k < i; ++k) CHECK_FALSE(share_room(parts[i], parts[k]));
      }
    }
  }
}
