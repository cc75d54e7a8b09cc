#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "rules/card.hpp"

// Shuffle version 1, which docs/record-format.md specifies. Records name it, so its output never changes: a
// different shuffle is a new version beside this one.
namespace baccarat {

inline constexpr int shuffle_version = 1;

// Blackman and Vigna's xoshiro256++. Each (seed, stream) starts on its own, so shoes can be made in any
// order.
class Random {
public:
  constexpr Random(std::uint64_t seed, std::uint64_t stream) {
    std::uint64_t key = scramble(scramble(seed + golden_gamma) ^ stream);
    for (std::uint64_t& word : state_) word = scramble(key += golden_gamma);
  }

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  // For choices that are not cards. Its bias is below count / 2^64.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

private:
  static constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;

  // SplitMix64's output function.
  static constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ x >> 30U) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27U) * 0x94D049BB133111EB;
    return x ^ x >> 31U;
  }

  std::array<std::uint64_t, 4> state_{};
};

// One 32-bit half of a random word gives three draws, below n, n + 1 and n + 2: multiply, keep the top, and
// go on with the bottom. Together they are one draw below the product of the three bounds, which is exactly
// uniform once halves whose last bottom is under 2^32 mod that product are refused (Lemire's method). 32-bit
// halves keep this fast in WebAssembly, which has no wide multiply.
constexpr bool is_fair_half(std::uint32_t half, std::uint32_t n) {
  const std::uint32_t product = n * (n + 1) * (n + 2);
  const std::uint32_t bottom = half * product;
  return bottom >= product || bottom >= (0 - product) % product;
}

constexpr std::uint32_t draw_below(std::uint32_t& half, std::uint32_t bound) {
  const std::uint64_t wide = std::uint64_t{half} * bound;
  half = static_cast<std::uint32_t>(wide);
  return static_cast<std::uint32_t>(wide >> 32U);
}

inline constexpr std::uint32_t draws_per_word = 6;

// The next six draws, below n, n + 1 … n + 5.
constexpr std::array<std::uint32_t, draws_per_word> draw_six(Random& random, std::uint32_t n) {
  while (true) {
    const std::uint64_t word = random.next();
    auto low = static_cast<std::uint32_t>(word);
    auto high = static_cast<std::uint32_t>(word >> 32U);
    if (!is_fair_half(low, n) || !is_fair_half(high, n + 3)) continue;
    return {draw_below(low, n),      draw_below(low, n + 1),  draw_below(low, n + 2),
            draw_below(high, n + 3), draw_below(high, n + 4), draw_below(high, n + 5)};
  }
}

// Fisher–Yates from the front: each item in turn swaps with one at or before it. At most 1,600 items, so that
// three bounds multiply within 32 bits.
template <class T>
constexpr void shuffle_in_place(std::span<T> items, Random random) {
  const auto count = static_cast<std::uint32_t>(items.size());
  for (std::uint32_t i = 0; i < count;) {
    for (const std::uint32_t place : draw_six(random, i + 1)) {
      if (i == count) break;
      std::swap(items[i++], items[place]);
    }
  }
}

}  // namespace baccarat
