#include "ui/play/curve.hpp"

#include <doctest/doctest.h>

#include "rules/own_bets.hpp"

namespace baccarat::ui {
namespace {

// An own bet's number holds a hash of its file, so several files are tried.
TEST_CASE("at the big table, a guest's own bet lies in the band of Tie") {
  for (int pays = 1; pays <= 16; ++pays) {
    const auto own = take_up_bets("baccarat-bets 1\nbet mine\npays " + std::to_string(pays) + " if tie\n");
    REQUIRE(own);
    CHECK(Curve::band_of(bets_in(*own).front()) == Curve::band_of(Bet::tie));
  }
}

}  // namespace
}  // namespace baccarat::ui
