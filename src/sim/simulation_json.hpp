#pragma once

#include <string>

#include "sim/plan.hpp"
#include "sim/report.hpp"

// The public JSON of a simulation's report.
namespace baccarat {

std::string to_json(const Plan& plan, const Report& report);

}  // namespace baccarat
