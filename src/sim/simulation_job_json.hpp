#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json_value.hpp"
#include "json/json_writer.hpp"
#include "sim/plan.hpp"
#include "sim/report.hpp"

// What the screen and the simulation job send each other. Both ends are one build, so it has no version. The
// job takes {"plan": …}, and reports {"percent": N} as it goes.
namespace baccarat {

// {"table": its options, "options": [[key, value], …] as set_option() takes them}
void write_plan(JsonWriter& json, const Plan& plan);
Parsed<Plan> read_plan(const JsonValue& json);

inline constexpr auto export_names =
    std::to_array<std::string_view>({"results.json", "summary.csv", "bands.csv", "spread.csv"});

// The job answers with the text of each file that can be saved, by name, and with "notes".
struct SimulationAnswer {
  Plan plan;  // as it was run: recorded rounds set the length of a visit
  Report report;
  std::array<std::string, export_names.size()> exports;
  std::vector<std::string> notes;
};

// Nothing unless it reports on this plan's systems.
std::optional<SimulationAnswer> read_answer(std::string_view json, const Plan& asked);

}  // namespace baccarat
