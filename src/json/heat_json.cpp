#include "json/heat_json.hpp"

#include <algorithm>

namespace baccarat {

void write_heat_fields(JsonWriter& json, const tournament::Heat& heat) {
  json.field("stage", name(heat.stage()))
      .field("hand", std::min(heat.hand(), tournament::hands_in_heat))
      .field("hands", tournament::hands_in_heat);
  json.field("play_off", heat.is_play_off()).field("done", heat.is_done()).key("standings").begin_array();
  for (const auto& [seat, place, chips] : heat.standings())
    json.begin_object()
        .field("seat", seat)
        .field("place", place)
        .field("chips_cents", chips.cents)
        .end_object();
  json.end_array();
}

}  // namespace baccarat
