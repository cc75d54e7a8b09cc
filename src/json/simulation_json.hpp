#pragma once

#include <string>

#include "json/json_writer.hpp"
#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat {

// Adds `rules`, `decks`, `tie_pays` and `commission_basis_points` to the object that is open.
void write_rules_fields(JsonWriter& json, const Rules& rules);

std::string to_json(const Plan& plan, const Report& report);

}  // namespace baccarat
