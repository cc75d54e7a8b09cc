#include "platform/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "art/geometry.hpp"

namespace baccarat {
namespace {

// Every sound is made of bursts: a resonator that is struck once (clay, a bell) or rubbed with noise (card,
// felt).
struct Burst {
  Sound sound;
  float start;   // seconds
  float length;  // seconds
  float pitch;   // hertz
  float gain;
  bool rubbed;
  int repeats = 1;
  float interval = 0;  // seconds
};

constexpr Burst bursts[] = {
    {Sound::card, 0, 0.13F, 2600, 0.20F, true},
    {Sound::flip, 0, 0.05F, 3400, 0.22F, true},
    {Sound::flip, 0.05F, 0.06F, 420, 0.20F, false},
    {Sound::chip, 0, 0.035F, 3100, 0.22F, false, 2, 0.045F},
    {Sound::chip, 0, 0.02F, 5200, 0.12F, false, 2, 0.045F},
    {Sound::chips, 0, 0.035F, 2900, 0.18F, false, 6, 0.042F},
    {Sound::chips, 0.012F, 0.02F, 4700, 0.10F, false, 5, 0.053F},
    {Sound::cash, 0, 0.11F, 4200, 0.12F, true, 3, 0.09F},
    {Sound::shuffle, 0, 0.025F, 2200, 0.20F, true, 26, 0.022F},
    {Sound::shuffle, 0.62F, 0.2F, 1500, 0.14F, true},
    {Sound::win, 0, 0.35F, 659, 0.12F, false},
    {Sound::win, 0.1F, 0.5F, 988, 0.12F, false},
    {Sound::decline, 0, 0.16F, 233, 0.22F, false, 2, 0.12F},
};

constexpr auto rate = static_cast<float>(sound_sample_rate);

float next_noise(std::uint32_t& state) {
  state = state * 1664525U + 1013904223U;
  return static_cast<float>(state >> 8U) / 0x1p23F - 1;
}

void add_burst(std::vector<float>& samples, const Burst& burst, float start, std::uint32_t& noise) {
  const auto first = static_cast<std::size_t>(start * rate);
  const auto count = static_cast<std::size_t>(burst.length * rate);
  samples.resize(std::max(samples.size(), first + count));

  // A two-pole resonator. Repeats differ a little in pitch, as no two chips are alike.
  const float angle =
      2 * art::pi * burst.pitch * (burst.repeats > 1 ? 1 + 0.06F * next_noise(noise) : 1) / rate;
  const float radius = burst.rubbed ? 0.8F : 1;
  const float feedback = 2 * radius * std::cos(angle);
  float last = burst.rubbed ? 0 : std::sin(angle);
  float before = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float value =
        feedback * last - radius * radius * before + (burst.rubbed ? 0.25F * next_noise(noise) : 0);
    before = last;
    last = value;
    const float through = static_cast<float>(i) / static_cast<float>(count);
    const float left = 1 - through;
    samples[first + i] += value * burst.gain * left * left * (burst.rubbed ? 6.75F * through : left);
  }
}

}  // namespace

std::vector<float> synthesise_sound(Sound sound) {
  std::vector<float> samples;
  std::uint32_t noise = 1;
  for (const Burst& burst : bursts) {
    if (burst.sound != sound) continue;
    for (int i = 0; i < burst.repeats; ++i) {
      add_burst(samples, burst, burst.start + static_cast<float>(i) * burst.interval, noise);
    }
  }
  return samples;
}

}  // namespace baccarat
