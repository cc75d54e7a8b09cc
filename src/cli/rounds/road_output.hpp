#pragma once

#include <span>
#include <string>

#include "json/json_writer.hpp"
#include "rules/round.hpp"

namespace baccarat::cli {

// The limit on one drawing, far past any real shoe. A longer run is drawn in parts of this size.
inline constexpr std::size_t most_results_in_roads = 10'000;

// The five roads as grids of letters, then the ask road.
std::string roads_text(std::span<const Result> results);

// Adds a field for each road, and `ask_road`, to the object that is open.
void write_road_fields(JsonWriter& json, std::span<const Result> results);

}  // namespace baccarat::cli
