#include "table/shuffle.hpp"

#include <cstring>
#include <string_view>

namespace baccarat {
namespace {

constexpr std::size_t draws_per_word = 4;

template <class Function>
constexpr auto for_each_bound(Function function) {
  std::array<std::uint16_t, most_places> table{};
  for (unsigned i = 0; i < most_places; ++i) table[i] = static_cast<std::uint16_t>(function(i + 1));
  return table;
}

constexpr auto bounds = for_each_bound([](unsigned bound) { return bound; });
constexpr auto least_fair_bottoms = for_each_bound([](unsigned bound) { return 0x10000U % bound; });

void fill_with_bits(std::span<std::uint16_t> draws, Random& random) {
  std::size_t i = 0;
  if constexpr (std::endian::native == std::endian::little) {
    for (; i + draws_per_word <= draws.size(); i += draws_per_word) {
      const std::uint64_t word = random.next();
      std::memcpy(&draws[i], &word, sizeof word);
    }
  }
  for (std::uint64_t word = 0; i < draws.size(); ++i, word >>= 16U) {
    if (i % draws_per_word == 0) word = random.next();
    draws[i] = static_cast<std::uint16_t>(word);
  }
}

// Turns 16 random bits into place i, and tells whether that must be done again.
bool scale_is_unfair(std::uint16_t& draw, std::size_t i) {
  const auto bottom = static_cast<std::uint16_t>(draw * bounds[i]);
  draw = static_cast<std::uint16_t>(std::uint32_t{draw} * bounds[i] >> 16U);
  return bottom < least_fair_bottoms[i];
}

}  // namespace

void draw_places(std::span<std::uint16_t> places, Random random) {
  fill_with_bits(places, random);
  // This loop has no branch, so it runs in vector lanes. Fewer than one draw a shoe is refused.
  std::array<char, most_places> refused{};
  for (std::size_t i = 0; i < places.size(); ++i) refused[i] = scale_is_unfair(places[i], i) ? 1 : 0;
  const std::string_view flags(refused.data(), places.size());
  for (std::size_t i = flags.find('\1'); i != std::string_view::npos; i = flags.find('\1', i + 1)) {
    places[i] = static_cast<std::uint16_t>(random.next());
    while (scale_is_unfair(places[i], i)) places[i] = static_cast<std::uint16_t>(random.next());
  }
}

}  // namespace baccarat
