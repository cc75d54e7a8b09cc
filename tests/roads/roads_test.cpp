#include "roads/roads.hpp"

#include <set>

#include "support/scripted.hpp"
#include "table/shuffle.hpp"

using namespace baccarat;
using test::must;

namespace {

// "B00 B01+2": symbol, column, row and ties.
std::string cells(std::string_view results, Road road) {
  const Roads roads = build_roads(must(parse_results(results)));
  std::string text;
  for (const Mark& mark : roads[road]) {
    append_part(text,
                static_cast<char>(mark.symbol) + std::to_string(mark.column) + std::to_string(mark.row));
    if (mark.ties > 0) text += "+" + std::to_string(mark.ties);
  }
  return text;
}

}  // namespace

TEST_CASE("the bead plate runs down, then across") {
  CHECK(cells("BPTBBPP", Road::bead_plate) == "B00 P01 T02 B03 B04 P05 P10");
}

TEST_CASE("a tie marks the cell before it and breaks no streak") {
  CHECK(cells("BTP", Road::big_road) == "B00+1 P10");
  CHECK(cells("BTTB", Road::big_road) == "B00+2 B01");
}

TEST_CASE("ties that open a shoe mark its first cell") {
  CHECK(cells("TT", Road::big_road) == "T00+2");
  CHECK(cells("TTPT", Road::big_road) == "P00+3");
  CHECK(cells("TT", Road::big_eye_boy).empty());
}

TEST_CASE("a blocked streak turns right and drops again where it can") {
  CHECK(cells("BBBBBBB PPPPPPP B", Road::big_road) ==
        "B00 B01 B02 B03 B04 B05 B15 P10 P11 P12 P13 P14 P24 P25 B20");
}

TEST_CASE("derived roads compare streak lengths") {
  CHECK(cells("BBPP", Road::big_eye_boy) == "r00");
  CHECK(cells("BPPP", Road::big_eye_boy) == "b00 r10");
  CHECK(cells("BTPTPTP", Road::big_eye_boy) == "b00 r10");
  CHECK(cells("BBPBBP", Road::small_road) == "r00 r01");
  CHECK(cells("BPBPP", Road::cockroach) == "b00");
  CHECK(cells("BPB", Road::small_road).empty());
}

TEST_CASE("derived roads use lengths, not where tails were drawn") {
  CHECK(cells("BBBBBBB PPPPPPP B", Road::big_eye_boy) == "r00 r01 r02 r03 r04 r05 r15");
}

TEST_CASE("the ask road gives each derived road's next mark") {
  const auto results = must(parse_results("BBP"));
  CHECK(ask_road(results, Side::player) == std::array<std::optional<Symbol>, 3>{Symbol::red, {}, {}});
  CHECK(ask_road(results, Side::banker) == std::array<std::optional<Symbol>, 3>{Symbol::blue, {}, {}});
}

TEST_CASE("marks never share a cell, however the tails pile up") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed, 0);
    std::vector<Result> results;
    for (int streak = 0; streak < 12; ++streak)
      results.insert(results.end(), 1 + random.below(24), {static_cast<Winner>(streak % 2)});
    const Roads roads = build_roads(results);
    for (const Road road : all_roads) {
      std::set<std::pair<int, int>> used;
      for (const Mark& mark : roads[road])
        REQUIRE((mark.row < road_rows && used.emplace(mark.column, mark.row).second));
    }
  }
}
