#include "platform/sounds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <ostream>

using namespace baccarat;

TEST_CASE("Every sound is short and audible, does not clip, and ends without a click") {
  for (const std::string_view name : spellings<Sound>) {
    CAPTURE(name);
    const std::vector<float> samples = synthesise_sound(*declared_as<Sound>(name));
    REQUIRE_FALSE(samples.empty());
    CHECK(samples.size() < sound_sample_rate);
    const float peak = std::ranges::max(samples);
    CHECK(peak > 0.05F);
    CHECK(peak < 0.8F);
    CHECK(std::abs(samples.back()) < 0.001F);
  }
}
