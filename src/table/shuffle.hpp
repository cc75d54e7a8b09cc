#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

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
  constexpr int below(int count) {
    assert(count > 0);
    return static_cast<int>(next() % static_cast<std::uint64_t>(count));
  }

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

inline constexpr std::size_t most_places = std::size_t{max_decks} * cards_per_deck;

// Sets places[i] to a number from 0 to i, each equally likely. There may be up to `most_places`.
//
// Every place first gets 16 random bits, four to a word and lowest first. Times i + 1 they make 32 bits, and
// the top half is the place. That is exactly uniform once draws whose bottom half is under 2^16 mod (i + 1)
// are refused (Lemire's method). Those few are then made again, in order, each from the low bits of a new
// word.
void draw_places(std::span<std::uint16_t> places, Random random);

// Fisher–Yates from the front: each item in turn swaps with one at or before it. Up to `most_places` items.
template <class T>
void shuffle_in_place(std::span<T> items, Random random) {
  std::vector<std::uint16_t> places(items.size());
  draw_places(places, random);
  for (std::size_t i = 0; i < items.size(); ++i) std::swap(items[i], items[places[i]]);
}

}  // namespace baccarat
