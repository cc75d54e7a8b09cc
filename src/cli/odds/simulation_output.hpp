#pragma once

#include <string>

#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat::cli {

// The report as tables for a person.
std::string simulation_text(const Plan& plan, const Report& report);

}  // namespace baccarat::cli
