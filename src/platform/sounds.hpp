#pragma once

#include <string_view>
#include <vector>

namespace baccarat {

inline constexpr int sound_sample_rate = 44100;

// Mono samples between -1 and 1 for a sound named in docs/messages.md. Any other name gives none.
std::vector<float> synthesise_sound(std::string_view name);

}  // namespace baccarat
