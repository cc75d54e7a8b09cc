#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/round.hpp"
#include "text/parsed.hpp"

// The five scoreboards, as grids of marks.
namespace baccarat {

inline constexpr int road_rows = 6;

enum class Road : std::uint8_t { bead_plate, big_road, big_eye_boy, small_road, cockroach };

inline constexpr std::array all_roads{Road::bead_plate, Road::big_road, Road::big_eye_boy, Road::small_road,
                                      Road::cockroach};
inline constexpr std::array derived_roads{Road::big_eye_boy, Road::small_road, Road::cockroach};

// "big_eye_boy"
std::string_view name(Road road);

// As `--road` and the attribute `road` write them.
inline constexpr auto road_option_names =
    std::to_array<std::string_view>({"bead-plate", "big-road", "big-eye-boy", "small-road", "cockroach"});
Parsed<Road> parse_road(std::string_view text);
constexpr bool is_derived(Road road) { return road >= Road::big_eye_boy; }

// How many streaks back a derived road looks.
constexpr int look_back(Road road) { return static_cast<int>(road) - static_cast<int>(Road::big_road); }

enum class Symbol : char {
  banker = 'B',
  player = 'P',
  tie = 'T',  // on the big road, only while a shoe has had nothing but ties
  red = 'r',
  blue = 'b',
};

struct Mark {
  int column = 0;
  int row = 0;
  Symbol symbol = Symbol::tie;
  int round = 0;  // the result that made it, from 0
  int ties = 0;   // big road
  BySide<bool> pair;
  int depth = 0;  // big and derived roads: the result's place in its big-road streak, from 0
  // Derived roads: the streak lengths compared. Below depth 0 the second is `depth`.
  std::array<int, 2> compared{};
  bool natural = false;  // bead plate and big road

  bool operator==(const Mark&) const = default;
};

// Each road's marks, in the order they were made.
struct Roads {
  std::array<std::vector<Mark>, all_roads.size()> marks;

  const std::vector<Mark>& operator[](Road road) const { return marks[static_cast<std::size_t>(road)]; }
  std::vector<Mark>& operator[](Road road) { return marks[static_cast<std::size_t>(road)]; }
};

Roads build_roads(std::span<const Result> results);

// The ask road: the mark that each of derived_roads would get if `side` won next.
std::array<std::optional<Symbol>, derived_roads.size()> ask_road(std::span<const Result> results, Side side);

// "BBPTP", in any case. Blanks and commas are passed over. "B(n)" is a natural, and "B(pb)" has both pairs.
Parsed<std::vector<Result>> parse_results(std::string_view letters);

// The letters alone.
std::string to_text(std::span<const Result> results);

}  // namespace baccarat
