#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sim/plan.hpp"
#include "sim/report.hpp"

// A simulation's report as CSV.
namespace baccarat {

enum class Sheet : std::uint8_t { summary, bands, spread };
inline constexpr std::array<std::string_view, 3> sheet_names{"summary", "bands", "spread"};

// A plan with no system has only a summary.
std::string to_csv(const Plan& plan, const Report& report, Sheet sheet);

}  // namespace baccarat
