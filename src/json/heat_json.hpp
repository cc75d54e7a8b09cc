#pragma once

#include "json/json_writer.hpp"
#include "tournament/heat.hpp"

// The public JSON of a tournament's heat, shared by the command line and the element.
namespace baccarat {

// Adds `stage`, `hand`, `hands`, `play_off`, `done` and `standings` to the object that is open.
void write_heat_fields(JsonWriter& json, const tournament::Heat& heat);

}  // namespace baccarat
