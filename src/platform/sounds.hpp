#pragma once

#include <vector>

#include "messages/message.hpp"

// The table's sounds, which are synthesised.
namespace baccarat {

inline constexpr int sound_sample_rate = 44100;

// Mono samples between -1 and 1.
std::vector<float> synthesise_sound(Sound sound);

}  // namespace baccarat
